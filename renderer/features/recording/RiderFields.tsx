import type { ReactNode } from 'react';
import type { Period } from '../../../shared/analysis';
import { RESTRAINTS } from '../../../shared/analysis';
import { MAX_RECORDING_S, type NumberField, numberField, roundTo } from '../../../shared/core';
import { TRAIN_FIELDS } from '../../../shared/dynamics';
import { type AxisChoice, PHONE_DIRECTIONS, type PhoneDirection } from '../../../shared/studies';
import { ChoiceInput, FlagInput } from '../../kit/widgets/Choice';
import { NumberInput } from '../../view/controls/NumberInput';
import { changeOptions, changeSetUp, type SetUpDraft } from './setUpDraft';

const DIRECTION_LABELS: Record<PhoneDirection, string> = {
  x: '+x, the right edge',
  '-x': '−x, the left edge',
  y: '+y, the top',
  '-y': '−y, the bottom',
  z: '+z, the screen',
  '-z': '−z, the back',
};

const timeField = (label: string, hint: string): NumberField =>
  numberField({ label, hint, unit: 's', min: 0, max: MAX_RECORDING_S, step: 0.5, initial: 0 });

const FIELDS = {
  up: timeField('In the station at', 'A time in the file at which the train stands on level track.'),
  forward: timeField('On the lift at', 'A time in the file at which the train is on the lift or the launch.'),
  startS: timeField('Keep from', 'On the file’s own clock.'),
  endS: timeField('Keep to', 'On the file’s own clock.'),
};

interface AxisProps {
  label: string;
  hint: string;
  field: NumberField;
  value: AxisChoice | undefined;
  /** Where a time starts from when it is first chosen. */
  firstS: number;
  onChange(choice: AxisChoice | undefined): void;
}

function AxisInput({ label, hint, field, value, firstS, onChange }: AxisProps): ReactNode {
  return (
    <>
      <ChoiceInput<string>
        label={label}
        hint={hint}
        options={{ found: 'Automatic', time: 'At a time', ...DIRECTION_LABELS }}
        value={typeof value === 'number' ? 'time' : (value ?? 'found')}
        onChange={(key) =>
          onChange(key === 'time' ? Math.round(firstS) : PHONE_DIRECTIONS.find((name) => name === key))
        }
      />
      {typeof value === 'number' && <NumberInput field={field} value={value} onChange={(timeS) => onChange(timeS)} />}
    </>
  );
}

export function AxisFields({ setUp: { options, restraint }, reading: { source, view } }: SetUpDraft): ReactNode {
  const { startS = 0, endS = 0 } = view?.kept ?? {};
  const isTurned = source !== 'riderAxes' || options.up !== undefined || options.forward !== undefined;
  return (
    <section aria-label="Rider">
      <h3 className="caption">Rider</h3>
      <AxisInput
        label="Up"
        hint="The side of the phone that pointed up in the station. Vertical should read 1 g there."
        field={FIELDS.up}
        value={options.up}
        firstS={startS}
        onChange={(up) => changeOptions({ up })}
      />
      <AxisInput
        label="Forward"
        hint="The side that pointed the way that the train set off. Longitudinal should be positive on a lift or launch."
        field={FIELDS.forward}
        value={options.forward}
        firstS={startS + (endS - startS) / 4}
        onChange={(forward) => changeOptions({ forward })}
      />
      {isTurned && (
        <ChoiceInput
          {...TRAIN_FIELDS.seating}
          value={options.seating ?? 'forward'}
          onChange={(seating) => changeOptions({ seating })}
        />
      )}
      <ChoiceInput
        label="Restraint"
        hint="It decides which limits apply."
        options={RESTRAINTS}
        value={restraint}
        onChange={(chosen) => changeSetUp({ restraint: chosen })}
      />
      <FlagInput
        label="Swap sides"
        hint="Lateral should be positive in a flat left turn. Some iPhone apps give the opposite."
        value={options.isMirrored ?? false}
        onChange={(isMirrored) => changeOptions({ isMirrored })}
      />
    </section>
  );
}

export const inTenths = ({ startS, endS }: Period): Period => ({ startS: roundTo(startS, 1), endS: roundTo(endS, 1) });

export function TrimFields({ setUp: { options }, reading: { view } }: SetUpDraft): ReactNode {
  const { trim = view?.trim ?? 'waiting' } = options;
  const kept = inTenths(view?.kept ?? { startS: 0, endS: MAX_RECORDING_S });
  return (
    <section aria-label="Trim">
      <h3 className="caption">Trim</h3>
      <ChoiceInput
        label="Cut off"
        hint="Or drag the edges in the preview."
        options={{ waiting: 'Queue and handling', none: 'Nothing', period: 'By hand' }}
        value={typeof trim === 'string' ? trim : 'period'}
        onChange={(key) => changeOptions({ trim: key === 'period' ? kept : key })}
      />
      {typeof trim !== 'string' &&
        (['startS', 'endS'] as const).map((end) => (
          <NumberInput
            key={end}
            field={FIELDS[end]}
            value={trim[end]}
            onChange={(timeS) => changeOptions({ trim: { ...trim, [end]: timeS } })}
          />
        ))}
    </section>
  );
}
