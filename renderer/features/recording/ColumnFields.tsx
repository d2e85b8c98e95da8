import type { ReactNode } from 'react';
import { numberField } from '../../../shared/core';
import type { TablePreview } from '../../../shared/formats';
import { FORCE_UNITS, SAMPLE_RATE_HZ, TIME_UNITS } from '../../../shared/studies';
import { ChoiceInput, Select } from '../../kit/widgets/Choice';
import { Hint } from '../../kit/widgets/Hint';
import { NumberInput } from '../../view/controls/NumberInput';
import { changeOptions, type SetUpDraft } from './setUpDraft';

const FORCE_ROLES = ['Force x', 'Force y', 'Force z'];
const UNSET = 'unset';
const NO_TIMES = 'none';

const RATE_FIELD = numberField({
  label: 'Rows a second',
  hint: 'How often the sensor was read.',
  unit: '',
  ...SAMPLE_RATE_HZ,
  step: 5,
  initial: 50,
});

const nameOf = ({ names }: TablePreview, column: number): string => names[column] || `Column ${column + 1}`;

/** Keyed by text, since keys that are whole numbers would be listed first. */
const keyOf = (column: number | null | undefined): string => (typeof column === 'number' ? `#${column + 1}` : UNSET);
const numberIn = (key: string): number => Number(key.slice(1));

const usedColumnsOf = ({ names, rows }: TablePreview): number[] =>
  [...names.keys()].filter((column) => names[column] !== '' || rows.every((cells) => cells[column] !== ''));

interface UnitProps<Unit extends string> {
  label: string;
  units: Record<Unit, { label: string }>;
  value: Unit | undefined;
  onChange(unit: Unit | undefined): void;
}

function UnitInput<Unit extends string>({ label, units, value, onChange }: UnitProps<Unit>): ReactNode {
  const options = Object.entries<{ label: string }>(units).map(([unit, each]) => [unit, each.label]);
  return (
    <ChoiceInput<string>
      label={label}
      hint="Found from the header, or else from the size of the numbers."
      options={{ [UNSET]: 'Automatic', ...Object.fromEntries(options) }}
      value={value ?? UNSET}
      onChange={(unit) => onChange(unit === UNSET ? undefined : (unit as Unit))}
    />
  );
}

export function ColumnFields({ setUp: { options }, reading: { table } }: SetUpDraft): ReactNode {
  const { time, forces } = table.columns;
  const columns = Object.fromEntries(usedColumnsOf(table).map((column) => [keyOf(column), nameOf(table, column)]));
  const choices = (chosen: unknown): Record<string, string> =>
    chosen === null ? { [UNSET]: 'Choose…', ...columns } : columns;
  const hasTimes = options.sampleRateHz === undefined;
  const chooseTime = (key: string): void =>
    changeOptions(
      key === NO_TIMES
        ? { timeColumn: undefined, sampleRateHz: RATE_FIELD.initial }
        : { timeColumn: numberIn(key), sampleRateHz: undefined },
    );
  const chooseForce = (axis: number, key: string): void => {
    const numbers = (forces ?? [0, 1, 2]).map((column) => column + 1);
    // Taking another force's column swaps the two.
    const [x, y, z] = numbers
      .map((number) => (number === numberIn(key) ? numbers[axis] : number))
      .with(axis, numberIn(key));
    changeOptions({ forceColumns: [x, y, z] });
  };
  return (
    <section aria-label="Columns">
      <h3 className="caption">Columns</h3>
      <ChoiceInput
        label="Time"
        hint="A count in any unit of time, or a clock’s time, with or without a date."
        options={{ ...choices(hasTimes ? time : 0), [NO_TIMES]: 'None: evenly spaced' }}
        value={hasTimes ? keyOf(time) : NO_TIMES}
        onChange={chooseTime}
      />
      {options.sampleRateHz === undefined ? (
        <UnitInput
          label="Time unit"
          units={TIME_UNITS}
          value={options.timeUnit}
          onChange={(timeUnit) => changeOptions({ timeUnit })}
        />
      ) : (
        <NumberInput
          field={RATE_FIELD}
          value={options.sampleRateHz}
          onChange={(sampleRateHz) => changeOptions({ sampleRateHz })}
        />
      )}
      {FORCE_ROLES.map((role, axis) => (
        <div key={role} className="field">
          <Hint text="Acceleration along one of the phone’s own axes, with gravity in it." side="left">
            <span>{role}</span>
          </Hint>
          <Select
            label={role}
            options={choices(forces)}
            value={keyOf(forces?.[axis])}
            onChange={(key) => chooseForce(axis, key)}
          />
        </div>
      ))}
      <UnitInput
        label="Force unit"
        units={FORCE_UNITS}
        value={options.forceUnit}
        onChange={(forceUnit) => changeOptions({ forceUnit })}
      />
    </section>
  );
}

/** The first rows as the file has them, under the part that each column plays. */
export function TableSample({ table }: { table: TablePreview }): ReactNode {
  const { time, forces } = table.columns;
  const roleOf = (column: number): string | undefined =>
    column === time ? 'Time' : FORCE_ROLES[forces?.indexOf(column) ?? -1];
  const columns = usedColumnsOf(table);
  return (
    <div className="table-sample">
      <table aria-label="The file’s first rows">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} data-role={roleOf(column)}>
                <small>{roleOf(column) ?? 'Not used'}</small>
                {nameOf(table, column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((cells, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state, and are never reordered
            <tr key={row}>
              {columns.map((column) => (
                <td key={column} data-role={roleOf(column)}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
