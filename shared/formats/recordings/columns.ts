// Which app wrote a table, and which of its columns hold the time and the three forces.
import { InputError, quoted } from '../../errors';
import type { ColumnChoice, MappingOptions } from '../../recording/options';
import { mapTriple, medianOf, stepsOf, type Triple } from '../../recording/signal';
import type { RecordingSource } from '../../recording/wording';
import { foldName } from '../table';
import { type Sheet, sampleOf } from './sheet';
import { unitReading } from './units';

/** Counted from 0, and null where none was found. */
export interface Columns {
  time: number | null;
  forces: Triple<number> | null;
}

const TIME_NAME = /time|elapsed|^t$|^t[\s_([]|^(?:milli|micro)?sec|^millis|^micros|^ms$|zeit|temps|tiempo|tempo|tijd/i;
/** In the order of x, y and z. */
const RIDER_NAMES: Triple<RegExp> = [/^(?:g.?)?lat(?!itude)/i, /^(?:g.?)?vert/i, /^(?:g.?)?long(?!itude)/i];
/** The letter of an axis stands alone, or ends a name, or starts one. */
const AXIS_LETTERS = [/(?<![a-z])[xyz](?![a-z])/i, /[xyz]$/i, /^[xyz]/i];
export const WITHOUT_GRAVITY = /linear|lineal|lin[ée]aire|^lin_?acc|user_?acc|without g/i;
const OTHER_SENSOR = /gyr|magn|^mag|rot|grav(?!.*acc)|^pos|vel|orient|^[wb]$/i;
const ACCELERATION = /acc|acel|beschl|force|^gf$/i;

export function sourceOf({ names }: Sheet): RecordingSource {
  const has = (name: string): boolean => names.some((each) => foldName(each) === name);
  if (has('gfx')) return 'physicsToolbox';
  if (has('secondselapsed')) return 'sensorLogger';
  return has('accelerationxms2') || has('linearaccelerationxms2') ? 'phyphox' : 'table';
}

export const describeColumn = ({ names }: Sheet, column: number): string =>
  names[column] ? quoted(names[column]) : `column ${column + 1}`;

export const areRiderColumns = ({ names }: Sheet, columns: Triple<number>): boolean =>
  columns.every((column, axis) => RIDER_NAMES[axis].test(names[column]));

const numberColumnsOf = (sheet: Sheet): number[] =>
  [...sheet.names.keys()].filter((column) => sampleOf(sheet, column).length > 0);

function rises(values: Float64Array): boolean {
  const falls = stepsOf(values).filter((step) => step < 0).length;
  return (
    falls <= values.length / 10 && values[Math.floor(0.9 * values.length)] > values[Math.floor(values.length / 10)]
  );
}

export const isNamedAsTime = ({ names }: Sheet, column: number): boolean => TIME_NAME.test(names[column]);

function timeColumnOf(sheet: Sheet): number | null {
  const columns = numberColumnsOf(sheet);
  const rising = columns.filter((column) => rises(sampleOf(sheet, column)));
  const named = columns.filter((column) => isNamedAsTime(sheet, column));
  const isRowNumber = (column: number): boolean => stepsOf(sampleOf(sheet, column)).every((step) => step === 1);
  return (
    named.find((column) => /elapsed/i.test(sheet.names[column])) ??
    named.find((column) => rising.includes(column)) ??
    named[0] ??
    rising.find((column) => !isRowNumber(column) && medianOf(stepsOf(sampleOf(sheet, column))) > 0) ??
    null
  );
}

/** Whether the first rows of these columns read 1 g, in any unit. */
export function readsGravity(sheet: Sheet, columns: Triple<number>): boolean {
  const [x, y, z] = mapTriple(columns, (column) => sampleOf(sheet, column));
  return unitReading(medianOf(x.map((_, row) => Math.hypot(x[row], y[row], z[row])))) !== undefined;
}

/** Columns whose names differ only by x, y and z, with the likeliest accelerometer first. */
function namedTriples(sheet: Sheet, columns: number[]): Triple<number>[] {
  const byStem = new Map<string, number[]>();
  for (const column of columns) {
    const name = sheet.names[column].replace(/[([](?![xyz][)\]]).*/i, '').trim();
    const letter = AXIS_LETTERS.map((pattern) => pattern.exec(name)).find(Boolean);
    if (!letter) continue;
    const stem = name.slice(0, letter.index) + name.slice(letter.index + 1);
    const triple = byStem.get(stem) ?? [-1, -1, -1];
    byStem.set(stem, triple.with('xyz'.indexOf(letter[0].toLowerCase()), column));
  }
  const rankOf = ([stem, triple]: [string, number[]]): number => {
    if (WITHOUT_GRAVITY.test(stem)) return 0;
    return 1 + Number(ACCELERATION.test(stem)) + 2 * Number(readsGravity(sheet, triple as Triple<number>));
  };
  return [...byStem]
    .filter(([stem, triple]) => !triple.includes(-1) && !OTHER_SENSOR.test(stem))
    .sort((a, b) => rankOf(b) - rankOf(a))
    .map(([, triple]) => triple as Triple<number>);
}

function forceColumnsOf(sheet: Sheet, time: number | null): Triple<number> | null {
  const columns = numberColumnsOf(sheet).filter((column) => column !== time && !isNamedAsTime(sheet, column));
  const rider = mapTriple(RIDER_NAMES, (name) => columns.find((column) => name.test(sheet.names[column])) ?? -1);
  if (!rider.includes(-1)) return rider;
  const others = columns.filter((column) => !OTHER_SENSOR.test(sheet.names[column]));
  const neighbours = others.slice(2).map((_, first) => others.slice(first, first + 3) as Triple<number>);
  return (
    namedTriples(sheet, columns)[0] ?? neighbours.find((triple) => readsGravity(sheet, triple)) ?? neighbours[0] ?? null
  );
}

function columnFor(sheet: Sheet, choice: ColumnChoice): number {
  const { names } = sheet;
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
export function columnsOf(sheet: Sheet, { timeColumn, forceColumns, sampleRateHz }: MappingOptions): Columns {
  let time: number | null = null;
  if (sampleRateHz === undefined) time = timeColumn === undefined ? timeColumnOf(sheet) : columnFor(sheet, timeColumn);
  const forces = forceColumns
    ? mapTriple(forceColumns, (choice) => columnFor(sheet, choice))
    : forceColumnsOf(sheet, time);
  return { time, forces };
}
