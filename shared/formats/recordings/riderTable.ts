// A table of time and three forces that are already on the rider's axes: Camelback's own report, or RideForcesDB's.
// Such a table has been through a program already, so a faulty row in it is a mistake, and is refused.
import { sum } from 'd3-array';
import { GAP_S, mapTriple, medianOf, quantileOf, stepsOf, type Triple } from '../../analysis';
import { counted, InputError, MAX_RECORDED_G, MAX_RECORDING_S } from '../../core';
import type { Sensed } from '../../studies';
import { FORCE_UNITS, TIME_UNITS } from '../../studies';
import { foldName, isTimeName } from '../tables/columnNames';
import { forEachNumberRow, onlyColumn, type WantedColumn } from '../tables/numberRows';
import { headerFault, lineCountOf, parseValue, type Table } from '../tables/table';
import { columnsOf } from './columns';
import { withoutFilledGaps } from './filledIn';
import { leftOut, strayCellNotes } from './rows';
import { forceUnitsIn, gravityRemoved, inSeconds, timeUnitIn, WEIGHTLESS_G } from './units';

/** In the order of x, y and z. */
const AXES: Triple<string> = ['lateral', 'vertical', 'longitudinal'];
const AXIS_NAMES = mapTriple(
  AXES,
  (axis) =>
    new RegExp(
      `^(?:g|gforce|acc|accel|acceleration)?${axis}(?:gforce|force|acc|accel|acceleration)?(?:in)?(?:m?g|gs|(?:m|ft)p?s2)?$`,
    ),
);

const SHORTEST_S = 0.5;
/** Slower than this, a recording cannot show the 0.2 s events that the limits are about. */
const LEAST_RATE_HZ = 5;
/** No ride averages this many g, and even a still phone averages more m/s². */
const HIGHEST_MEAN_G = 7;
/** Times with no unit that are this far apart are not seconds. */
const LONGEST_STEP_S = 3;
/** Totals and remarks under a table take no more rows than this. */
const MAX_FOOTER_ROWS = 20;

const namesAxis = (name: string, axis: number): boolean => AXIS_NAMES[axis].test(foldName(name.replace(/[([].*/, '')));

/** With two or more, the header is meant as one of ours even if a column is missing. One alone could be any logger's. */
export const riderAxisCountOf = ({ names }: Table): number =>
  AXES.filter((_, axis) => names.some((name) => namesAxis(name, axis))).length;

const hasColumn = ({ names }: Table, key: string): boolean => names.some((name) => foldName(name) === key);

export function checkTimes(spanS: number, sampleCount: number): void {
  if (spanS < SHORTEST_S) throw new InputError(`the recording lasts less than ${SHORTEST_S} s`);
  if (spanS > MAX_RECORDING_S) {
    throw new InputError(`the recording passes the limit of ${MAX_RECORDING_S / 60} minutes. Is time in seconds?`);
  }
  if ((sampleCount - 1) / spanS < LEAST_RATE_HZ) {
    throw new InputError(`the recording has fewer than ${LEAST_RATE_HZ} samples a second. Is time in seconds?`);
  }
}

export function checkForce(sizeG: number, line: number): void {
  if (sizeG > MAX_RECORDED_G) throw new InputError(`line ${line}: the force passes the limit of ${MAX_RECORDED_G} g`);
}

function wantedColumnsOf(table: Table): WantedColumn[] {
  const forces = AXES.map((axis, at) => onlyColumn(table, `g_${axis}`, (name) => namesAxis(name, at)));
  const time = columnsOf(table, {}).time ?? table.names.findIndex(isTimeName);
  if (time < 0 || forces.some(({ column }) => column === time)) throw headerFault(table, 'has no time_s column');
  return [{ column: time, label: 'time_s', isTime: true }, ...forces].map((wanted) => ({
    ...wanted,
    label: table.names[wanted.column] || wanted.label,
  }));
}

/** The lines, then the columns. Rows with no time are a footer, unless more of the table follows them. */
function readColumns(table: Table, wanted: WantedColumn[]): { columns: Float64Array[]; notes: string[] } {
  const lineCount = lineCountOf(table);
  const columns = Array.from({ length: 5 }, () => new Float64Array(lineCount));
  let count = 0;
  const footer: { fault: InputError; line: number }[] = [];
  forEachNumberRow(
    table,
    wanted,
    (values, line) => {
      if (footer.length > 0) throw footer[0].fault;
      for (let at = 0; at < values.length; at++) columns[at + 1][count] = values[at];
      columns[0][count++] = line;
    },
    (fault, cells, line) => {
      const hasTime = Number.isFinite(parseValue(cells[wanted[0].column], table.mark));
      if (footer.push({ fault, line }) > MAX_FOOTER_ROWS || hasTime) throw footer[0].fault;
    },
  );
  if (count === 0)
    throw footer[0]?.fault ?? new InputError(`line ${table.headerLine}: there are no rows below the header`);
  return {
    columns: columns.map((values) => values.subarray(0, count)),
    notes: [...strayCellNotes(table), ...leftOut(footer.length, 'below the table', footer[0]?.line)],
  };
}

function checkOrder(table: Table, times: Float64Array, lines: Float64Array): void {
  const row = times.findIndex((time, at) => time < times[at - 1]);
  if (row < 0) return;
  const advice = hasColumn(table, 'seat') ? 'Keep the rows of one seat only' : 'Is a row mistyped, or out of order?';
  throw new InputError(`line ${lines[row]}: time runs backwards here. ${advice}`);
}

function checkForces(table: Table, timesS: Float64Array, [x, y, z]: Triple<Float64Array>, lines: Float64Array): void {
  const sizesG = x.map((_, row) => Math.sqrt(x[row] ** 2 + y[row] ** 2 + z[row] ** 2));
  for (let row = 0; row < lines.length; row++) checkForce(sizesG[row], lines[row]);
  const meanG = sum(sizesG) / sizesG.length;
  if (meanG > HIGHEST_MEAN_G)
    throw new InputError(`the forces average ${meanG.toFixed(1)}. They must be in g, or the header must say m/s²`);

  // A simulated piece of track may be weightless from end to end. A real ride starts and ends at rest.
  if (hasColumn(table, 'distancem')) return;
  const lastS = timesS[timesS.length - 1] - 1;
  const firstG = medianOf(
    sizesG.subarray(
      0,
      timesS.findIndex((timeS) => timeS > 1),
    ),
  );
  const lastG = medianOf(sizesG.subarray(timesS.findLastIndex((timeS) => timeS < lastS) + 1));
  const [restingG, otherG] = [Math.min(firstG, lastG), Math.max(firstG, lastG)];
  // One end alone may have been cut off in airtime, or be a logger's zeros.
  if (restingG < WEIGHTLESS_G && (otherG < WEIGHTLESS_G || quantileOf(sizesG, 0.25) < WEIGHTLESS_G))
    throw gravityRemoved(`it reads ${restingG.toFixed(2)} at rest, where it should read 1 g`);
}

export function readRiderTable(table: Table): Sensed {
  const wanted = wantedColumnsOf(table);
  const { columns, notes } = readColumns(table, wanted);
  const [allLines, times, ...forces] = columns;
  const isSeconds = !timeUnitIn(wanted[0].label) && medianOf(stepsOf(times.subarray(0, 1000))) < LONGEST_STEP_S;
  const { timesS: allTimesS, unit } = inSeconds(table, wanted[0].column, times, isSeconds ? 's' : undefined);
  checkOrder(table, allTimesS, allLines);

  // Of rows that share a time, the last is kept.
  const isKept = (_: number, row: number): boolean => allTimesS[row] !== allTimesS[row + 1];
  const isAllKept = allTimesS.every(isKept);
  const kept = (values: Float64Array): Float64Array => (isAllKept ? values : values.filter(isKept));
  const [lines, timesS] = [kept(allLines), kept(allTimesS).map((timeS) => timeS - allTimesS[0])];
  const units = forceUnitsIn(wanted.slice(1).map(({ label }) => label));
  const axes = mapTriple(forces as Triple<Float64Array>, (values, axis) => {
    const perG = FORCE_UNITS[units[axis] ?? 'g'].perG ?? 1;
    return kept(values).map((value) => value / perG);
  });
  checkTimes(timesS[timesS.length - 1], timesS.length);
  const isOwnReport = hasColumn(table, 'gverticalfiltered');
  const rows = { lines, times: timesS, axes, notes };
  const measured = isOwnReport ? rows : withoutFilledGaps(rows);
  checkForces(table, measured.times, measured.axes, measured.lines);

  const assumptions: string[] = unit === 's' ? [] : [`Read the time in ${TIME_UNITS[unit].label}.`];
  if (lines.length < allLines.length) {
    assumptions.push(`Left out ${counted(allLines.length - lines.length, 'row')} with the same time as the next.`);
  }
  const gapLines = lines.filter((_, row) => timesS[row] - timesS[row - 1] > GAP_S);
  if (gapLines.length > 0) {
    const where = `the first before line ${gapLines[0]}`;
    assumptions.push(`Left out ${counted(gapLines.length, 'gap')} of over ${GAP_S} s, ${where}.`);
  }
  return {
    samples: { timesS: measured.times, axes: measured.axes },
    isOnRiderAxes: true,
    isOwnReport,
    notes: [...assumptions, ...measured.notes],
  };
}
