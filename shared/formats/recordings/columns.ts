// Which app wrote a table, and which of its columns hold the time and the three forces.

import { mapTriple, medianOf, stepsOf, type Triple } from '../../analysis';
import { InputError, quoted } from '../../core';
import type { ColumnChoice, MappingOptions, RecordingSource } from '../../studies';
import { withoutRollovers } from '../tables/clocks';
import { foldName, isTimeName, lengthUnitIn } from '../tables/columnNames';
import { isClockColumn, numberColumnsOf, sampleOf, type Table } from '../tables/table';
import { forceUnitIn, unitReading, withoutUnit } from './units';

/** Counted from 0, and null where none was found. */
export interface RecordingColumns {
  time: number | null;
  forces: Triple<number> | null;
}

/** In the order of x, y and z. */
const RIDER_NAMES: Triple<RegExp> = [/^(?:g.?)?lat(?!itude)/i, /^(?:g.?)?vert/i, /^(?:g.?)?long(?!itude)/i];
/** The letter of an axis stands alone, or ends a name, or starts one. */
const AXIS_LETTERS = [/(?<![a-z])[xyz](?![a-z])/i, /[xyz]$/i, /^[xyz]/i];
export const WITHOUT_GRAVITY = /linear|lineal|lin[ée]aire|^lin_?acc|user_?acc|without g/i;
const OTHER_SENSOR = /gyr|magn|^mag|rot|grav(?!.*acc)|^pos|vel|orient|^[wb]$/i;
const SPEED = /(?:m|ft)\/s[)\]]?$/;
const ACCELERATION = /acc|acel|beschl|force|^gf$/i;

export function sourceOf({ names }: Table): RecordingSource {
  const has = (name: string): boolean => names.some((each) => foldName(each) === name);
  if (has('gfx')) return 'physicsToolbox';
  if (has('secondselapsed')) return 'sensorLogger';
  return has('accelerationxms2') || has('linearaccelerationxms2') ? 'phyphox' : 'table';
}

/** Whether the header shows that it holds accelerations: by its app, its words or its units. */
export const namesAccelerations = (table: Table): boolean =>
  sourceOf(table) !== 'table' ||
  RIDER_NAMES.every((pattern) => table.names.some((name) => pattern.test(name) && !lengthUnitIn(name))) ||
  table.names.filter(
    (name) => ACCELERATION.test(name) || (forceUnitIn(name) && !SPEED.test(name)) || /^[ag]_?[xyz]$/i.test(name),
  ).length >= 3;

export const areRiderColumns = ({ names }: Table, columns: Triple<number>): boolean =>
  columns.every((column, axis) => RIDER_NAMES[axis].test(names[column]));

function rises(values: Float64Array): boolean {
  const falls = stepsOf(values).filter((step) => step < 0).length;
  return (
    falls <= values.length / 10 && values[Math.floor(0.9 * values.length)] > values[Math.floor(values.length / 10)]
  );
}

const isNamedAsTime = ({ names }: Table, column: number): boolean => isTimeName(names[column]);

function timeColumnOf(table: Table): number | null {
  const columns = numberColumnsOf(table);
  const rising = columns.filter((column) => {
    const values = sampleOf(table, column);
    return rises(isClockColumn(table, column) ? withoutRollovers(values, table.sample[0][column]) : values);
  });
  const named = columns.filter((column) => isNamedAsTime(table, column));
  const isRowNumber = (column: number): boolean => stepsOf(sampleOf(table, column)).every((step) => step === 1);
  return (
    named.find((column) => /elapsed/i.test(table.names[column])) ??
    named.find((column) => rising.includes(column)) ??
    named[0] ??
    columns.find((column) => isClockColumn(table, column)) ??
    rising.find((column) => !isRowNumber(column) && medianOf(stepsOf(sampleOf(table, column))) > 0) ??
    null
  );
}

/** Whether the first rows of these columns read 1 g, in any unit. */
function readsGravity(table: Table, columns: Triple<number>): boolean {
  const [x, y, z] = mapTriple(columns, (column) => sampleOf(table, column));
  return unitReading(medianOf(x.map((_, row) => Math.hypot(x[row], y[row], z[row])))) !== undefined;
}

/** Columns whose names differ only by x, y and z, with the likeliest accelerometer first. */
function namedTriples(table: Table, columns: number[]): Triple<number>[] {
  const byStem = new Map<string, number[]>();
  for (const column of columns) {
    const name = withoutUnit(table.names[column]);
    const letter = AXIS_LETTERS.map((pattern) => pattern.exec(name)).find(Boolean);
    if (!letter) continue;
    const stem = name.slice(0, letter.index) + name.slice(letter.index + 1);
    const triple = byStem.get(stem) ?? [-1, -1, -1];
    byStem.set(stem, triple.with('xyz'.indexOf(letter[0].toLowerCase()), column));
  }
  const rankOf = ([stem, triple]: [string, number[]]): number => {
    if (WITHOUT_GRAVITY.test(stem)) return 0;
    return 1 + Number(ACCELERATION.test(stem)) + 2 * Number(readsGravity(table, triple as Triple<number>));
  };
  return [...byStem]
    .filter(([stem, triple]) => !triple.includes(-1) && !OTHER_SENSOR.test(stem))
    .sort((a, b) => rankOf(b) - rankOf(a))
    .map(([, triple]) => triple as Triple<number>);
}

function forceColumnsOf(table: Table, time: number | null): Triple<number> | null {
  const columns = numberColumnsOf(table).filter((column) => column !== time && !isNamedAsTime(table, column));
  const rider = mapTriple(RIDER_NAMES, (name) => columns.find((column) => name.test(table.names[column])) ?? -1);
  if (!rider.includes(-1)) return rider;
  const others = columns.filter((column) => !OTHER_SENSOR.test(table.names[column]));
  const neighbours = others.slice(2).map((_, first) => others.slice(first, first + 3) as Triple<number>);
  return (
    namedTriples(table, columns)[0] ?? neighbours.find((triple) => readsGravity(table, triple)) ?? neighbours[0] ?? null
  );
}

/** The columns of gravity that go with accelerations from which it was taken out. */
export function gravityColumnsOf({ names }: Table, forces: Triple<number>): Triple<number> | null {
  if (!WITHOUT_GRAVITY.test(names[forces[0]])) return null;
  const columns = mapTriple(forces, (force) => {
    const axis = foldName(withoutUnit(names[force])).slice(-1);
    return names.findIndex((name) => /^grav(?:ity)?([xyz])$/.exec(foldName(withoutUnit(name)))?.[1] === axis);
  });
  return columns.includes(-1) ? null : columns;
}

function columnFor(table: Table, choice: ColumnChoice): number {
  const { names } = table;
  if (typeof choice === 'number') {
    if (choice > names.length) throw new InputError(`there is no column ${choice}: the table has ${names.length}`);
    return choice - 1;
  }
  const isNamed = (name: string): boolean => name !== '' && foldName(name) === foldName(choice);
  const exact = names.findIndex(isNamed);
  const column = exact < 0 ? names.findIndex((name) => isNamed(name.replace(/[([].*/, ''))) : exact;
  if (column >= 0) return column;
  const known = names.filter(Boolean).slice(0, 20).map(quoted).join(', ');
  throw new InputError(
    `there is no column ${quoted(choice)}. ${known ? `The table has ${known}` : 'Give its number instead'}`,
  );
}

/** What the options choose, and for the rest the best guess. */
export function columnsOf(table: Table, { timeColumn, forceColumns, sampleRateHz }: MappingOptions): RecordingColumns {
  let time: number | null = null;
  if (sampleRateHz === undefined) time = timeColumn === undefined ? timeColumnOf(table) : columnFor(table, timeColumn);
  const forces = forceColumns
    ? mapTriple(forceColumns, (choice) => columnFor(table, choice))
    : forceColumnsOf(table, time);
  return { time, forces };
}
