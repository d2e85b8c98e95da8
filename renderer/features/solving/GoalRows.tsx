import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { roundTo } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { labelOfId } from '../../../shared/design';
import type { Solution } from '../../../shared/tools';
import { type Goal, MAX_GOALS, MEASURES, type Measurements, type MeasureName } from '../../../shared/tools';
import { Select } from '../../kit/widgets/Choice';
import { useUnits } from '../../state/units';
import { NumberInput } from '../../view/controls/NumberInput';
import { formatValue } from './ChangeList';

export type Figures = Record<string, Measurements>;

const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];
const MEASURE_LABELS = Object.fromEntries(MEASURE_NAMES.map((name) => [name, MEASURES[name].label])) as Record<
  MeasureName,
  string
>;

/** A goal that asks for what the section has now. */
export const goalFor = (figures: Figures, sectionId: string, measure: MeasureName): Goal => ({
  sectionId,
  measure,
  target: roundTo(figures[sectionId]?.[measure] ?? 0, 2),
});

interface RowProps {
  sections: Section[];
  figures: Figures;
  goal: Goal;
  reached?: Solution['reached'][number];
  onChange(goal: Goal): void;
  onRemove?(): void;
}

function GoalRow({ sections, figures, goal, reached, onChange, onRemove }: RowProps): ReactNode {
  const units = useUnits();
  const { sectionId, measure, target } = goal;
  const field = MEASURES[measure];
  const present = figures[sectionId]?.[measure] ?? null;
  return (
    <li className="goal-row">
      <select
        aria-label="Section"
        value={sectionId}
        onChange={(event) => onChange(goalFor(figures, event.target.value, measure))}
      >
        {sections.map(({ id }, index) => (
          <option key={id} value={id} disabled={!figures[id]}>
            {index + 1}. {labelOfId(sections, id)}
          </option>
        ))}
      </select>
      <Select
        label="Figure"
        options={MEASURE_LABELS}
        value={measure}
        onChange={(next) => onChange(goalFor(figures, sectionId, next))}
      />
      <button
        type="button"
        className="icon-button small"
        aria-label="Remove goal"
        disabled={!onRemove}
        data-acts-once
        onClick={onRemove}
      >
        <X aria-hidden />
      </button>
      <span className="note">
        {present === null ? 'The train does not get through' : `Now ${formatValue(units, present, field.unit)}`}
        {reached && !reached.isMet && (
          <span className="warning"> · nearest {formatValue(units, reached.value, field.unit)}</span>
        )}
      </span>
      <NumberInput
        field={{ ...field, label: 'Goal' }}
        value={target}
        onChange={(next) => onChange({ ...goal, target: next })}
      />
    </li>
  );
}

interface Props extends Pick<RowProps, 'sections' | 'figures'> {
  goals: Goal[];
  reached?: Solution['reached'];
  onChange(goals: Goal[]): void;
}

export function GoalRows({ goals, reached, onChange, ...shared }: Props): ReactNode {
  const add = (): void => {
    const { sectionId } = goals[goals.length - 1];
    const isTaken = (measure: MeasureName): boolean =>
      goals.some((goal) => goal.sectionId === sectionId && goal.measure === measure);
    onChange([
      ...goals,
      goalFor(shared.figures, sectionId, MEASURE_NAMES.find((name) => !isTaken(name)) ?? 'exitHeight'),
    ]);
  };
  return (
    <ol className="goal-rows scrolling">
      {goals.map((goal, index) => (
        <GoalRow
          // biome-ignore lint/suspicious/noArrayIndexKey: a goal has no identity but its place
          key={index}
          {...shared}
          goal={goal}
          reached={reached?.[index]}
          onChange={(next) => onChange(goals.with(index, next))}
          onRemove={goals.length > 1 ? () => onChange(goals.toSpliced(index, 1)) : undefined}
        />
      ))}
      <li>
        <button type="button" className="button" disabled={goals.length >= MAX_GOALS} onClick={add}>
          <Plus aria-hidden />
          Add a goal
        </button>
      </li>
    </ol>
  );
}
