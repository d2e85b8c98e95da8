// The one decoder for tables in text, however they were saved.
import Papa from 'papaparse';
import { InputError, quoted } from '../errors';
import { MAX_TABLE_ROWS } from '../limits';
import { decimalMarkOf, parseBareNumbers, parseNumber } from './numbers';

export const DELIMITERS = ['\t', ';', ',', '|'];
export const MAX_TITLE_LINES = 100;
const MAX_HEADER_LENGTH = 10_000;
/** What lies beyond this on a line is not looked at, so that one endless line cannot become millions of cells. */
const MAX_LINE_LENGTH = 100_000;
const DECIMAL_SAMPLE_ROWS = 500;
/** A line that starts with a spreadsheet's #N/A or #DIV/0! is a faulty row, not a comment. */
export const COMMENT = /^\s*#(?!N\/A|[A-Z/0]+[!?])/;

export interface TableHeader {
  lineIndex: number;
  delimiter: string;
  /** The column names, folded by `foldName`. */
  keys: string[];
}

export interface NumberRow {
  /** From 1, as an editor shows it. */
  line: number;
  values: number[];
}

/** "Pos X", "pos_x" and "PosX (m)" are one name. Any other unit stays part of it, and so does not match. */
export const foldName = (name: string): string => name.toLowerCase().replace(/[([]m[)\]]|[^\p{L}\p{N}]/gu, '');

function checkLineCount(lines: readonly string[]): void {
  if (lines.length > MAX_TABLE_ROWS) throw new InputError(`the file has more than the limit of ${MAX_TABLE_ROWS} rows`);
}

export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/, MAX_TABLE_ROWS + 1);
  checkLineCount(lines);
  return lines;
}

/** A space as the delimiter stands for any run of them, except before a unit in brackets. */
export function splitCells(wholeLine: string, delimiter: string): string[] {
  const line = wholeLine.slice(0, MAX_LINE_LENGTH);
  if (delimiter === ' ')
    return line
      .trim()
      .replace(/\s+/g, ' ')
      .split(/ (?![([])/);
  if (!line.includes('"')) return line.split(delimiter);
  return Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0] ?? [];
}

/** The line, below any titles, that has the most of the names; null if none has any. */
export function findHeader(lines: readonly string[], names: readonly string[]): TableHeader | null {
  let best: TableHeader | null = null;
  let bestCount = 0;
  const wanted = names.map(foldName);
  for (const [lineIndex, line] of lines.slice(0, MAX_TITLE_LINES).entries()) {
    if (bestCount === names.length) break;
    if (line.length > MAX_HEADER_LENGTH) continue;
    for (const delimiter of DELIMITERS) {
      const header = { lineIndex, delimiter, keys: splitCells(line, delimiter).map(foldName) };
      const count = wanted.filter((key) => header.keys.includes(key)).length;
      if (count > bestCount) [best, bestCount] = [header, count];
    }
  }
  return best;
}

export const hasColumn = (header: TableHeader, name: string): boolean => header.keys.includes(foldName(name));

function columnOf(header: TableHeader, name: string): number {
  const column = header.keys.indexOf(foldName(name));
  const where = `line ${header.lineIndex + 1}: the header`;
  if (column < 0) throw new InputError(`${where} has no ${name} column`);
  if (header.keys.lastIndexOf(foldName(name)) !== column) throw new InputError(`${where} has two ${name} columns`);
  return column;
}

export const isBlank = (cell: string | undefined): boolean => cell === undefined || cell.trim() === '';

/** The named columns as numbers. Empty rows, comments and repeats of the header are passed over. */
export function readNumberRows(lines: readonly string[], header: TableHeader, names: readonly string[]): NumberRow[] {
  const rows: NumberRow[] = [];
  forEachNumberRow(lines, header, names, (row) => rows.push(row));
  return rows;
}

/** The same, a row at a time, so that a long table's numbers are never all held at once. */
export function forEachNumberRow(
  lines: readonly string[],
  header: TableHeader,
  names: readonly string[],
  visit: (row: NumberRow) => void,
): void {
  checkLineCount(lines);
  const columns = names.map((name) => columnOf(header, name));
  const firstIndex = header.lineIndex + 1;
  const sample = lines.slice(firstIndex, firstIndex + DECIMAL_SAMPLE_ROWS);
  const mark = decimalMarkOf(sample.flatMap((line) => splitCells(line, header.delimiter)));

  for (let index = firstIndex; index < lines.length; index++) {
    const line = index + 1;
    const bare = lines[index].length < MAX_LINE_LENGTH && parseBareNumbers(lines[index], header.delimiter, mark);
    if (bare && bare.length === header.keys.length) {
      visit({ line, values: columns.map((column) => bare[column]) });
      continue;
    }
    const cells = splitCells(lines[index], header.delimiter);
    const values = columns.map((column) => parseNumber(cells[column] ?? '', mark));
    const bad = values.findIndex((value) => !Number.isFinite(value));
    if (bad < 0) {
      if (!cells.slice(header.keys.length).every(isBlank)) {
        throw new InputError(
          `line ${line}: the row has ${cells.length} cells but the header has ${header.keys.length}`,
        );
      }
      visit({ line, values });
      continue;
    }
    const cell = cells[columns[bad]];
    const repeatsHeader = foldName(cell ?? '') === foldName(names[bad]);
    if (cells.every(isBlank) || repeatsHeader || COMMENT.test(lines[index])) continue;
    const fault = isBlank(cell) ? 'is missing' : `is ${quoted(cell.trim())}, which is not a number`;
    throw new InputError(`line ${line}: ${names[bad]} ${fault}`);
  }
}
