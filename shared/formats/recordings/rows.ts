// A logger's rows as they come: with junk between them, and times that repeat or are out of order.

import { mapTriple, type Triple } from '../../analysis';
import type { OnProgress } from '../../core';
import { counted, InputError, parseNumber } from '../../core';
import { forEachRow, isBlank, isFiller, lineCountOf, parseValue, type Table } from '../tables/table';

const ROWS_PER_REPORT = 50_000;
/** The share of the whole job that reading the rows is. */
export const READING_SHARE = 0.7;
/** Sensors that share a file are out of order by this much at most. */
const OUT_OF_ORDER_S = 1;
/** A row that repeats the forces within this time was logged because another sensor changed. */
const HELD_S = 0.1;
/** With fewer times than this share of the rows, most rows share theirs. */
const MOST_DISTINCT_SHARE = 0.75;

export interface Rows {
  /** From 1, as an editor shows them. */
  lines: Float64Array;
  times: Float64Array;
  axes: Triple<Float64Array>;
  notes: string[];
}

/** With no time column, a row's time is its number. */
export function readRows(table: Table, time: number | null, forces: Triple<number>, onProgress: OnProgress): Rows {
  const { mark, names } = table;
  const lineCount = lineCountOf(table);
  const [numbers, times, ...axes] = Array.from({ length: 5 }, () => new Float64Array(lineCount));
  let count = 0;
  const faultyLines: number[] = [];
  forEachRow(table, (cells, line) => {
    if (line % ROWS_PER_REPORT === 0) onProgress({ stage: 'Reading rows', share: (READING_SHARE * line) / lineCount });
    if ((cells.length > 1 && forces.every((column) => isBlank(cells[column]))) || isFiller(cells)) return;
    numbers[count] = line;
    times[count] = time === null ? count + faultyLines.length : parseValue(cells[time], mark);
    for (let axis = 0; axis < 3; axis++) axes[axis][count] = parseNumber(cells[forces[axis]] ?? '', mark);
    // A number past the last column means that a delimiter has crept in, and moved the others along.
    const hasSlipped = Number.isFinite(parseNumber(cells[names.length] ?? '', mark));
    if (!hasSlipped && Number.isFinite(times[count] + axes[0][count] + axes[1][count] + axes[2][count])) count++;
    else faultyLines.push(line);
  });
  if (faultyLines.length > count) {
    throw new InputError(
      `line ${faultyLines[0]}: this row, like most, does not have a number in each of the time and force columns`,
    );
  }
  if (count < 2) throw new InputError('there are too few rows of numbers for a recording');
  const used = (column: Float64Array): Float64Array => column.subarray(0, count);
  const notes = [
    ...leftOut(faultyLines.length, 'that could not be read', faultyLines[0]),
    ...strayCellNotes(table, time === null ? forces : [time, ...forces]),
  ];
  return { lines: used(numbers), times: used(times), axes: mapTriple(axes as Triple<Float64Array>, used), notes };
}

/** Cells under no name, as a spreadsheet leaves beside a table. A table with no header has none. */
export function strayCellNotes(table: Table, used: number[] = []): string[] {
  const { names } = table;
  const unnamed = [...names.keys()].filter((column) => isBlank(names[column]) && !used.includes(column));
  if (unnamed.length === 0 || names.every(isBlank)) return [];
  let [count, firstLine] = [0, 0];
  forEachRow(table, (cells, line) => {
    count += unnamed.filter((column) => !isBlank(cells[column])).length;
    if (count > 0) firstLine ||= line;
  });
  if (count === 0) return [];
  const columns = counted(unnamed.length, 'unnamed column');
  return [`Left out ${columns} with ${counted(count, 'stray cell')}, from line ${firstLine}.`];
}

export const leftOut = (count: number, why: string, firstLine: number): string[] =>
  count > 0 ? [`Left out ${counted(count, 'row')} ${why}, ${count > 1 ? 'the first ' : ''}on line ${firstLine}.`] : [];

function picked(rows: Rows, indices: number[], notes: string[]): Rows {
  const pick = (column: Float64Array): Float64Array =>
    new Float64Array(indices.length).map((_, row) => column[indices[row]]);
  return {
    lines: pick(rows.lines),
    times: pick(rows.times),
    axes: mapTriple(rows.axes, pick),
    notes: [...rows.notes, ...notes],
  };
}

export function withoutRows(rows: Rows, isLeftOut: (index: number) => boolean, why: string): Rows {
  const kept: number[] = [];
  let firstLine = 0;
  for (let index = 0; index < rows.times.length; index++) {
    if (isLeftOut(index)) firstLine ||= rows.lines[index];
    else kept.push(index);
  }
  return firstLine === 0 ? rows : picked(rows, kept, leftOut(rows.times.length - kept.length, why, firstLine));
}

/** Loggers write zeros until the sensor first reports. */
export function withoutLeadingZeros(rows: Rows): Rows {
  const first = rows.times.findIndex((_, index) => rows.axes.some((values) => values[index] !== 0));
  return withoutRows(rows, (index) => index < first, 'of zeros');
}

function withoutStrayTimes(rows: Rows): Rows {
  const { times } = rows;
  const isStray = (index: number): boolean => {
    const [before = -Infinity, after = Infinity] = [times[index - 1], times[index + 1]];
    const isAmongSoundRows = before <= after && (index > 0 || times[1] <= times[2]);
    return isAmongSoundRows && (times[index] < before - OUT_OF_ORDER_S || times[index] > after + OUT_OF_ORDER_S);
  };
  return withoutRows(rows, isStray, 'whose time is far from its neighbours’');
}

function inOrder(rows: Rows): Rows {
  const { times, lines } = rows;
  let outOfOrder = 0;
  for (let index = 1; index < times.length; index++) {
    if (times[index] < times[index - 1] - OUT_OF_ORDER_S) {
      throw new InputError(`line ${lines[index]}: time runs backwards here. Does the file hold two recordings?`);
    }
    if (times[index] < times[index - 1]) outOfOrder++;
  }
  if (outOfOrder === 0) return rows;
  const order = [...times.keys()].sort((a, b) => times[a] - times[b]);
  return picked(rows, order, [`Put ${counted(outOfOrder, 'row')} back in order of time.`]);
}

/** A clock that ticks more slowly than the sensor gives many rows each time, and they are spread over its tick. */
function withDistinctTimes(rows: Rows): Rows {
  const { times } = rows;
  const starts: number[] = [];
  for (let index = 0; index < times.length; index++) if (times[index] !== times[index - 1]) starts.push(index);
  if (starts.length === times.length) return rows;
  if (starts.length < 2 || starts.length > MOST_DISTINCT_SHARE * times.length) {
    return withoutRows(rows, (index) => times[index] === times[index + 1], 'with the same time as the next');
  }
  const tickS = (times[times.length - 1] - times[0]) / (starts.length - 1);
  const spread = times.slice();
  for (const [tick, from] of starts.entries()) {
    const to = starts[tick + 1] ?? times.length;
    const lengthS = Math.min(2 * tickS, (times[to] ?? times[from] + tickS) - times[from]);
    for (let index = from; index < to; index++) spread[index] += (lengthS * (index - from)) / (to - from);
  }
  const notes = [...rows.notes, 'Most rows share their time with others, and were spread evenly up to the next time.'];
  return withoutRows(
    { ...rows, times: spread, notes },
    (index) => spread[index] >= spread[index + 1],
    'with the same time as the next',
  );
}

/** `rows.times` are in seconds. */
export const inRisingTime = (rows: Rows): Rows => withDistinctTimes(inOrder(withoutStrayTimes(rows)));

export function withoutHeldValues(rows: Rows): Rows {
  const { times, axes } = rows;
  let fresh = 0;
  const isHeld = (index: number): boolean => {
    const isSame = index > 0 && axes.every((values) => values[index] === values[fresh]);
    if (isSame && times[index] - times[fresh] < HELD_S) return true;
    fresh = index;
    return false;
  };
  return withoutRows(rows, isHeld, 'that only repeated the last forces');
}
