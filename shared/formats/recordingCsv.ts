// A table of time and three forces that are already on the rider's axes: Camelback's own report, or RideForcesDB's.
import type { Recording } from '../analysis/recording';
import { counted, InputError } from '../errors';
import { MAX_RECORDED_G, MAX_RECORDING_S } from '../limits';
import { findHeader, hasColumn, type NumberRow, readNumberRows, type TableHeader } from './table';

/** The ways in which each column is named. Case, spaces and punctuation do not count. */
const NAMES = [
  ['time_s', 'time', 'time (sec)', 'time (seconds)'],
  ...['vertical', 'lateral', 'longitudinal'].map((axis) => [`g_${axis}`, axis, `${axis} (g)`, `g_${axis} (g)`]),
];

const SHORTEST_S = 0.5;
export const GAP_S = 0.5;
/** Slower than this, a recording cannot show the 0.2 s events that the limits are about. */
const LEAST_RATE_HZ = 5;
/** No ride averages this many g, and even a still phone averages more m/s². */
const HIGHEST_MEAN_G = 7;

export interface ReadRecording {
  recording: Recording;
  /** What was mended or passed over. */
  assumptions: string[];
}

/** Null if no line names any of the forces. */
export function findRecordingHeader(lines: readonly string[]): TableHeader | null {
  return findHeader(lines, NAMES.slice(1).flat());
}

/** Whether the header is meant as one of ours, even if a column is missing: one name alone could be any logger's. */
export const namesRiderAxes = (header: TableHeader): boolean =>
  NAMES.slice(1).filter((spellings) => spellings.some((name) => hasColumn(header, name))).length > 1;

const timeOf = ({ values }: NumberRow): number => values[0];

/** Of rows that share a time, the last is kept. */
function inRisingTime(rows: NumberRow[], header: TableHeader): NumberRow[] {
  for (let index = 1; index < rows.length; index++) {
    if (timeOf(rows[index]) >= timeOf(rows[index - 1])) continue;
    const advice = hasColumn(header, 'seat') ? 'Keep the rows of one seat only' : 'Is a row mistyped, or out of order?';
    throw new InputError(`line ${rows[index].line}: time runs backwards here. ${advice}`);
  }
  return rows.filter((row, index) => index === rows.length - 1 || timeOf(rows[index + 1]) > timeOf(row));
}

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

function checkForces(rows: NumberRow[]): void {
  let totalG = 0;
  for (const { line, values } of rows) {
    const sizeG = Math.hypot(values[1], values[2], values[3]);
    checkForce(sizeG, line);
    totalG += sizeG;
  }
  const meanG = totalG / rows.length;
  if (meanG > HIGHEST_MEAN_G)
    throw new InputError(`the forces average ${meanG.toFixed(1)}. They must be in g, not m/s²`);
}

export function readRecordingCsv(lines: readonly string[], header: TableHeader): ReadRecording {
  const names = NAMES.map((spellings) => spellings.find((name) => hasColumn(header, name)) ?? spellings[0]);
  const read = readNumberRows(lines, header, names);
  if (read.length === 0) throw new InputError(`line ${header.lineIndex + 1}: there are no rows below the header`);
  const rows = inRisingTime(read, header);
  checkTimes(timeOf(rows[rows.length - 1]) - timeOf(rows[0]), rows.length);
  checkForces(rows);

  const assumptions: string[] = [];
  if (rows.length < read.length) {
    assumptions.push(`Left out ${counted(read.length - rows.length, 'row')} with the same time as the next.`);
  }
  const gaps = rows.slice(1).filter((row, index) => timeOf(row) - timeOf(rows[index]) > GAP_S);
  if (gaps.length > 0) {
    const where = `the first before line ${gaps[0].line}`;
    assumptions.push(`Drew a straight line across ${counted(gaps.length, 'gap')} of over ${GAP_S} s, ${where}.`);
  }
  const [timesS, vertical, lateral, longitudinal] = names.map((_, column) =>
    Float64Array.from(rows, ({ values }) => values[column]),
  );
  return { recording: { timesS, forces: { vertical, lateral, longitudinal } }, assumptions };
}
