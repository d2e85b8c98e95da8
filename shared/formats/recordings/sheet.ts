// A table whose column names are not known beforehand: it is found by where the numbers are.
import { type DecimalMark, decimalMarkOf, parseNumber } from '../numbers';
import { DELIMITERS, isBlank, MAX_TITLE_LINES, splitCells } from '../table';

const SAMPLE_LINES = 200;
const MAX_COLUMNS = 200;
const FEWEST_NUMBERS = 3;
/** Far longer than a row of 200 numbers. */
const MAX_ROW_LENGTH = 10_000;
const UNIT_CELL = /^[([]?(?:[mnuµ]?s|sec|m?g|m|(?:m|ft)\/s.{0,3})?[)\]]?$/i;
/** As in 14:03:22.125, or with a colon before the thousandths, and perhaps a date in front. */
const CLOCK = /(?:^|[\sT])(\d{1,2}):(\d\d):(\d\d)(?:[.,](\d+)|:(\d{1,3}))?(?:\s?(?:Z|[AP]M|[+-]\d\d:?\d\d))?$/i;
/** As in 03:22.1, which is what a spreadsheet makes of that. */
const STOPWATCH = /^(\d{1,2}):(\d\d(?:[.,]\d+)?)$/;

export interface Sheet {
  lines: readonly string[];
  delimiter: string;
  mark: DecimalMark;
  /** Empty for a column that has none. */
  names: string[];
  firstRowIndex: number;
  /** The cells of the first few hundred rows. */
  sample: string[][];
}

/** In seconds; NaN for anything but a time of day or a stopwatch's. */
export function parseClock(cell: string): number {
  const stopwatch = STOPWATCH.exec(cell.trim());
  if (stopwatch) return 60 * Number(stopwatch[1]) + Number(stopwatch[2].replace(',', '.'));
  const clock = CLOCK.exec(cell.trim());
  if (!clock) return Number.NaN;
  const [, hours, minutes, seconds, decimals = '0', thousandths = '0'] = clock;
  return 3600 * Number(hours) + 60 * Number(minutes) + Number(`${seconds}.${decimals}`) + Number(thousandths) / 1000;
}

export function parseTime(cell: string, mark: DecimalMark): number {
  return cell.includes(':') ? parseClock(cell) : parseNumber(cell, mark);
}

export const cellsOf = (line: string, delimiter: string): string[] =>
  line.length > MAX_ROW_LENGTH ? ['…'] : splitCells(line, delimiter).slice(0, MAX_COLUMNS);

const isNumber = (cell: string): boolean =>
  Number.isFinite(parseNumber(cell, '.')) || Number.isFinite(parseNumber(cell, ','));

export const isNumberRow = (cells: string[]): boolean => cells.filter(isNumber).length >= FEWEST_NUMBERS;

const isWordRow = (cells: string[]): boolean =>
  cells.filter((cell) => /\p{L}/u.test(cell) && !isNumber(cell) && !/^\s*(?:nan|#n\/a)\s*$/i.test(cell)).length >=
  FEWEST_NUMBERS;

/** From the last row of words above the numbers, or the two last if one holds the units. */
function namesAbove(rows: string[][]): string[] {
  const [last = [], above] = rows
    .filter(isWordRow)
    .map((cells) => cells.map((cell) => cell.replace(/^\s*[#%]/, '').trim()))
    .toReversed();
  if (!above || !last.every((cell) => UNIT_CELL.test(cell))) return last;
  return above.map((name, column) =>
    isBlank(last[column]) ? name : `${name} (${last[column].replace(/[()[\]]/g, '')})`,
  );
}

/** Null if there are no rows of numbers. */
export function findSheet(lines: readonly string[]): Sheet | null {
  const head = lines.slice(0, MAX_TITLE_LINES + SAMPLE_LINES);
  const trials = [...DELIMITERS, ' '].map((delimiter) => {
    const rows = head.map((line) => cellsOf(delimiter === ' ' ? line.replace(/^[#%]/, '') : line, delimiter));
    return { delimiter, rows, numberRows: rows.filter(isNumberRow) };
  });
  // Decimal commas can pass for delimiters, but not the other way about, so the earlier delimiter has the benefit.
  const most = Math.max(...trials.map(({ numberRows }) => numberRows.length));
  const best = trials.find(({ numberRows }) => numberRows.length > most / 2);
  if (!best) return null;

  const { delimiter, rows, numberRows } = best;
  // A title may hold a few numbers too, and then the header comes after it.
  const headerIndex = rows
    .slice(0, rows.indexOf(numberRows[Math.min(2, numberRows.length - 1)]))
    .findLastIndex((cells) => isWordRow(cells) && !isNumberRow(cells));
  const sample = rows.slice(headerIndex + 1).filter(isNumberRow);
  const given = namesAbove(rows.slice(0, headerIndex + 1));
  const width = Math.max(given.length, sample[Math.floor(sample.length / 2)].length);
  return {
    lines,
    delimiter,
    mark: decimalMarkOf(sample.flat()),
    names: Array.from({ length: width }, (_, column) => given[column] ?? ''),
    firstRowIndex: headerIndex < 0 ? rows.indexOf(sample[0]) : headerIndex + 1,
    sample,
  };
}

/** The numbers or clock times in a column of the sample. None if most of its cells are something else. */
export function sampleOf({ sample, mark }: Sheet, column: number): Float64Array {
  const values = Float64Array.from(sample, (cells) => parseTime(cells[column] ?? '', mark)).filter(Number.isFinite);
  return values.length > sample.length / 2 ? values : new Float64Array();
}
