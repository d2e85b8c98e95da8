// Any table of times and three forces, read into seconds and g.

import {
  coarseOf,
  durationOf,
  gapsIn,
  mapTriple,
  quantileOf,
  restingSizeOf,
  type Samples,
  stepsOf,
  type Triple,
} from '../../analysis';
import type { OnProgress } from '../../core';
import { extremesOf, InputError, quoted } from '../../core';
import type { Sensed } from '../../studies';
import { FORCE_UNITS, type MappingOptions, TIME_UNITS } from '../../studies';
import { foldName } from '../tables/columnNames';
import { describeColumn, type Table } from '../tables/table';
import { areRiderColumns, columnsOf, sourceOf, WITHOUT_GRAVITY } from './columns';
import { withoutFilledGaps } from './filledIn';
import { checkForce, checkTimes } from './riderTable';
import { inRisingTime, type Rows, readRows, withoutHeldValues, withoutLeadingZeros } from './rows';
import { forceUnitOf, forceUnitsIn, gravityRemoved, inSeconds, UnusableRecording } from './units';

/** Steps that differ by more than this factor are worth a mention. */
const UNEVEN_RATIO = 1.5;
/** No sensor is this quiet while it turns. */
const GRAVITY_ALONE = { sizeWithinG: 0.002, turnsByG: 0.02 };
/** Times since 1970 exceed the first of these. A usable clock changes at least once in the second, in rows. */
const LEAST_EPOCH = 1e9;
const MOST_ROWS_PER_TICK = 500;
/** SensorLog keeps the sign that iOS gives, which is the opposite of the force. */
const IOS_COLUMN = /^accelerometerAcceleration/;

/** Times are in seconds from 0, and forces as the file has them. */
export interface TimedRows extends Rows {
  /** The first row's time on the file's own clock. */
  startS: number;
  forceColumns: Triple<number>;
  /** Such as "“t” as the time in seconds". */
  timing: string;
  hasGravityAdded?: boolean;
}

/** A spreadsheet shows a long number as 1.78300E+12, and saves it so. */
function checkDigits(table: Table, time: number, times: Float64Array): void {
  const cell = table.sample[0][time]?.trim() ?? '';
  const ticks = stepsOf(times).filter((step) => step !== 0).length;
  if (/e\+?\d+$/i.test(cell) && times[0] >= LEAST_EPOCH && ticks < times.length / MOST_ROWS_PER_TICK) {
    throw new InputError(
      `the times have lost their digits: they read ${quoted(cell)}, as a spreadsheet rounds them. Open the logger’s own file, or give the sample rate`,
    );
  }
}

export function readTimedRows(table: Table, options: MappingOptions, onProgress: OnProgress): TimedRows {
  const { time, forces } = columnsOf(table, options);
  const { sampleRateHz } = options;
  if (table.sample.length === 0) throw new InputError('there are no rows of numbers below the header');
  if (!forces) throw new InputError('the table does not have three columns of forces. Choose them, if it does');
  if (time === null && !sampleRateHz)
    throw new InputError('no column holds a rising time. Choose one, or give the sample rate');
  if (new Set([time, ...forces]).size < 4)
    throw new InputError('the time and the three forces each need a column of their own');

  const read = withoutLeadingZeros(readRows(table, time, forces, onProgress));
  if (time !== null) checkDigits(table, time, read.times);
  const { timesS, unit } =
    time === null
      ? { timesS: read.times.map((row) => row / (sampleRateHz ?? 1)), unit: 's' as const }
      : inSeconds(table, time, read.times, options.timeUnit);
  const rising = inRisingTime({ ...read, times: timesS });
  const rows = sourceOf(table) === 'physicsToolbox' ? withoutHeldValues(rising) : rising;
  const times = rows.times.map((timeS) => timeS - rows.times[0]);
  checkTimes(times.length > 1 ? durationOf({ timesS: times }) : 0, times.length);
  const timing =
    time === null
      ? `${sampleRateHz} rows a second`
      : `${describeColumn(table, time)} as the time in ${TIME_UNITS[unit].label}`;
  return { ...rows, times, startS: rows.times[0], forceColumns: forces, timing };
}

function unevenNotes(timesS: Float64Array): string[] {
  const stepsS = stepsOf(timesS).sort();
  const [shortS, longS] = [0.05, 0.95].map((share) => stepsS[Math.floor(share * (stepsS.length - 1))]);
  if (longS < UNEVEN_RATIO * shortS) return [];
  const [shortMs, longMs] = [shortS, longS].map((stepS) => Number((1000 * stepS).toPrecision(2)));
  return [`Samples are unevenly spaced, most by ${shortMs} to ${longMs} ms, and were resampled.`];
}

function checkSizes({ axes }: Samples, lines: Float64Array): void {
  const sizesG = lines.map((_, row) => Math.hypot(axes[0][row], axes[1][row], axes[2][row]));
  for (let row = 0; row < lines.length; row++) checkForce(sizesG[row], lines[row]);
  const rangeOf = (values: Float64Array): number => extremesOf(values).max - extremesOf(values).min;
  if (rangeOf(sizesG) < GRAVITY_ALONE.sizeWithinG && axes.some((values) => rangeOf(values) > GRAVITY_ALONE.turnsByG)) {
    throw new UnusableRecording(
      'this holds the direction of gravity alone, and none of the ride’s forces. Open the total acceleration, or the whole zip',
    );
  }
}

/** On Android, Physics Toolbox calls its total `TgF`, and writes no dates. */
function seemsFromIphone(table: Table): boolean {
  const has = (name: string): boolean => table.names.some((each) => foldName(each) === name);
  const isDated = table.sample[0].some((cell) => /^\s*\d{4}-\d\d-\d\d/.test(cell));
  return sourceOf(table) === 'physicsToolbox' && (has('gftotal') || (isDated && !has('tgf')));
}

/** `isReversed` is for readings with the sign that iOS gives. */
export function sensedIn(table: Table, timed: TimedRows, options: MappingOptions, isReversed = false): Sensed {
  const rows = { ...timed, ...withoutFilledGaps(timed) };
  const { forceColumns, times: timesS } = rows;
  const name = table.names[forceColumns[0]];
  if (WITHOUT_GRAVITY.test(name) && !rows.hasGravityAdded)
    throw gravityRemoved(`its columns are named like ${quoted(name)}`);

  // Columns whose units differ are brought to the first one's.
  const stated = forceColumns.map((column) => table.names[column]);
  const units = options.forceUnit ? stated.map(() => options.forceUnit) : forceUnitsIn(stated);
  const perG = units.map((each) => (each && FORCE_UNITS[each].perG) ?? 1);
  const read = mapTriple(rows.axes, (values, axis) =>
    perG[axis] === perG[0] ? values : values.map((value) => (value * perG[0]) / perG[axis]),
  );
  const blocks = coarseOf({ timesS, axes: read });
  const sizes = blocks.map((block) => block.length());
  const resting = restingSizeOf(blocks);
  const unit = FORCE_UNITS[forceUnitOf(units[0], { resting, typical: quantileOf(sizes, 0.75) })];
  const sign = isReversed || IOS_COLUMN.test(name) ? -1 : 1;
  const axes = mapTriple(read, (values) => values.map((value) => (sign * value) / (unit.perG ?? resting)));
  const samples = { timesS, axes };
  checkSizes(samples, rows.lines);

  const [x, y, z] = mapTriple(forceColumns, (column) => describeColumn(table, column));
  const notes = [
    `Read ${rows.timing}, and ${x}, ${y} and ${z} as forces in ${unit.label}.`,
    ...(sign < 0 ? ['Reversed the forces, which iOS gives with the opposite sign.'] : []),
    ...rows.notes,
    ...unevenNotes(timesS),
    ...gapsIn(samples).notes,
  ];
  return {
    samples,
    isOnRiderAxes: areRiderColumns(table, forceColumns),
    seemsFromIphone: seemsFromIphone(table),
    notes,
  };
}
