// Plain lists of x, y and z, with or without a header, and the .sp files of graphics courses.
import { Vector3 } from 'three';
import { InputError, quoted } from '../errors';
import { MAX_TABLE_ROWS } from '../limits';
import { UNWATCHED } from '../progress';
import { type DecimalMark, decimalMarkOf, parseNumber } from './numbers';
import { COMMENT, DELIMITERS, splitCells } from './table';

/** The one that gives the most points is the file's. A space stands for any run of white space. */
const SEPARATORS = [...DELIMITERS, ' '];
const HEAD_LINES = 200;
const MAX_LINE_LENGTH = 10_000;
const ROWS_PER_REPORT = 25_000;
/** Of the whole import. */
export const READING_SHARE = 0.1;
const JITTER = { leastSteps: 40, share: 0.35 };
const AXES = ['x', 'y', 'z'];
/** Such as "x", "PosX" or "x (ft)". */
const AXIS_NAME = /^(?:pos(?:ition)?|point)?[\s_.]*([xyz])(?:[\s_]*[([]?\s*(m|cm|mm|ft|in)\s*[)\]]?)?$/i;
const SP_HEAD = /^\s*(\d+)[\s,;]+(\d+)[\s,;]*$/;

export interface PointList {
  positions: Vector3[];
  /** The unit that the header names, if it does. */
  unit: string | null;
  /** The step of the last decimal place that is written. */
  precision: number;
  /** In a .sp file the first and last points only steer the curve. */
  isCatmullRom: boolean;
  omissions: string[];
}

interface Layout {
  separator: string;
  mark: DecimalMark;
  firstRow: number;
  /** Of x, y and z. */
  columns: number[];
  width: number;
  unit: string | null;
}

const isComment = (line: string): boolean => COMMENT.test(line) || /^\s*(\/\/|%)/.test(line);

/** Without the brackets and quotes round them, or empty cells at the end. */
function cellsOf(line: string, separator: string): string[] {
  const bare = line.replace(/^ *[([{](.*)[)\]}][,;]? *$/, '$1');
  const cells = separator === ' ' ? bare.trim().split(/\s+/) : splitCells(bare, separator);
  const texts = cells.map((cell) => cell.replaceAll('"', '').trim());
  return texts.slice(0, texts.findLastIndex((text) => text !== '') + 1);
}

function headerIn(cells: string[]): Pick<Layout, 'columns' | 'width' | 'unit'> | null {
  const names = cells.map((cell) => AXIS_NAME.exec(cell.replace(/^(#|\/\/)\s*/, '')));
  const columns = AXES.map((axis) => names.findIndex((name) => name?.[1].toLowerCase() === axis));
  if (columns.includes(-1)) return null;
  return { columns, width: cells.length, unit: names[columns[0]]?.[2]?.toLowerCase() ?? null };
}

/** The layout that a separator gives the lines, and how many of them it makes points of. */
function tryLayout(lines: readonly string[], separator: string): { layout: Layout; points: number; isNamed: boolean } {
  const rows = lines.map((line) => (line.length > MAX_LINE_LENGTH ? [] : cellsOf(line, separator)));
  const mark = decimalMarkOf(rows.flat());
  const isNumber = (cell = ''): boolean => Number.isFinite(parseNumber(cell, mark));
  const headerRow = rows.findIndex((cells) => headerIn(cells) !== null);
  const named = headerRow < 0 ? null : headerIn(rows[headerRow]);
  // "# x y z" has a cell more than its rows.
  const shift = rows[headerRow]?.[0] === '#' && separator === ' ' ? 1 : 0;
  const { columns, width, unit } = named ?? { columns: [0, 1, 2], width: 3, unit: null };
  const own = columns.map((column) => column - shift);
  const isPoint = (cells: string[]): boolean => cells.length <= width && own.every((column) => isNumber(cells[column]));
  const isDamagedPoint = (cells: string[]): boolean => cells.length >= 3 && cells.filter(isNumber).length >= 2;
  const firstRow = named
    ? headerRow + 1
    : rows.findIndex((cells, at) => isDamagedPoint(cells) && !isComment(lines[at]));
  const layout = { separator, mark, firstRow, columns: own, width: width - shift, unit };
  // Split at its spaces, a sensor's "Acceleration x,Acceleration y,…" would seem to name the axes too.
  const isMisread = separator === ' ' && DELIMITERS.some((delimiter) => lines[headerRow]?.includes(delimiter));
  return { layout, points: rows.filter(isPoint).length, isNamed: named !== null && !isMisread };
}

function layoutOf(lines: readonly string[]): Layout | null {
  const head = lines.slice(0, HEAD_LINES);
  const tries = SEPARATORS.map((separator) => tryLayout(head, separator));
  const best = tries.reduce((a, b) => (b.points > a.points ? b : a));
  // Below a header that names the axes, faulty rows are worth a message of their own.
  if (best.points === 0) return tries.find(({ isNamed }) => isNamed)?.layout ?? null;
  const rowCount = head.slice(best.layout.firstRow).filter((line) => /\d/.test(line) && !isComment(line)).length;
  return 2 * best.points >= rowCount ? best.layout : null;
}

/** Three columns of a sensor's readings jitter to and fro, as no track does. */
export function isPointList(lines: readonly string[]): boolean {
  const layout = layoutOf(lines);
  if (!layout) return false;
  const points = lines.slice(layout.firstRow, HEAD_LINES).map((line) => {
    const cells = line.length > MAX_LINE_LENGTH ? [] : cellsOf(line, layout.separator);
    return new Vector3(...layout.columns.map((column) => parseNumber(cells[column] ?? '', layout.mark)));
  });
  const steps = points
    .slice(1)
    .map((point, index) => point.clone().sub(points[index]))
    .filter((step) => step.lengthSq() > 0);
  const reversals = steps.slice(1).filter((step, index) => step.dot(steps[index]) < 0).length;
  return steps.length < JITTER.leastSteps || reversals < JITTER.share * steps.length;
}

function decimalsOf(cell: string, mark: DecimalMark): number {
  const [digits, exponent = 0] = cell.toLowerCase().split('e');
  return (digits.split(mark)[1]?.length ?? 0) - Number(exponent);
}

function positionIn(cells: string[], { columns, width, mark }: Layout, line: number): Vector3 {
  if (cells.length > width)
    throw new InputError(`line ${line}: the row has ${cells.length} cells but a point has ${width}`);
  const values = columns.map((column, axis) => {
    const cell = cells[column] ?? '';
    const value = parseNumber(cell, mark);
    if (Number.isFinite(value)) return value;
    const fault = cell === '' ? 'is missing' : `is ${quoted(cell)}, which is not a number`;
    throw new InputError(`line ${line}: ${AXES[axis]} ${fault}`);
  });
  return new Vector3(...values);
}

export function readPointList(lines: readonly string[], onProgress = UNWATCHED): PointList {
  if (lines.length > MAX_TABLE_ROWS) throw new InputError(`the file has more than the limit of ${MAX_TABLE_ROWS} rows`);
  const layout = layoutOf(lines);
  if (!layout) throw new InputError('the file has no rows of x, y and z');
  const positions: Vector3[] = [];
  let decimals = 0;
  for (let index = layout.firstRow; index < lines.length; index++) {
    if (index % ROWS_PER_REPORT === 0)
      onProgress({ stage: 'Reading the points', share: (READING_SHARE * index) / lines.length });
    if (lines[index].length > MAX_LINE_LENGTH)
      throw new InputError(`line ${index + 1}: the row is too long for a point`);
    const cells = cellsOf(lines[index], layout.separator);
    if (cells.length === 0 || isComment(lines[index]) || /^\s*[\]}`]\W*$/.test(lines[index]) || headerIn(cells))
      continue;
    const isUnitsRow = index === layout.firstRow && !/\d/.test(lines[index]);
    if (isUnitsRow) continue;
    positions.push(positionIn(cells, layout, index + 1));
    if (positions.length > HEAD_LINES) continue;
    decimals = Math.max(decimals, ...layout.columns.map((column) => decimalsOf(cells[column], layout.mark)));
  }

  const above = lines.slice(0, layout.firstRow).findLast((line) => line.trim() !== '');
  const [, count, type] = SP_HEAD.exec(above ?? '') ?? [];
  if (Number(count) > positions.length) {
    throw new InputError(
      `the list is cut short: its first line promises ${count} points, and it has ${positions.length}`,
    );
  }
  const omissions = [
    ...(Number(count) < positions.length
      ? [`The first line counts ${count} points, but all ${positions.length} are used.`]
      : []),
    ...(Number(type) > 0 ? [`Spline type ${type} is not known, so the track runs smoothly through every point.`] : []),
  ];
  return { positions, unit: layout.unit, precision: 10 ** -decimals, isCatmullRom: Number(type) === 0, omissions };
}
