// The one reader of tables, for splines, points and recordings. A table is found by where its numbers are.

import { medianOf } from '../../analysis';
import { type DecimalMark, decimalMarkOf, InputError, parseNumber, quoted, unlessRefused } from '../../core';
import { decodeText } from '../files/text';
import { cellUnitIn, withoutCellUnit } from './cellUnits';
import { parseClock } from './clocks';
import { coordinateIn, foldName, isTimeName, isUnit, type LengthUnit } from './columnNames';
import { normalisedText, parseRows, type RowVisitor, SPACES, startOfLine } from './tableRows';

/** In the order that they are tried. A comma may be a decimal mark and a tab counts as a space, so those come last. */
const DELIMITERS = ['\t', ';', '|', ',', SPACES];
/** Up to a hundred lines of titles, and enough rows to judge by. */
const HEAD_LINES = 300;
const MAX_COLUMNS = 200;
const MAX_NAME_LENGTH = 200;
/** A row that starts with a spreadsheet's #N/A or #DIV/0! is a faulty one, not a comment. */
const COMMENT = /^\s*(?:#(?!N\/A|[A-Z/0]+[!?])|\/\/|%)/;
/** The ends of a list or a block of code, or a rule under a header. */
const DECORATION = /^[\s[\]{}`=:-]*$/;
/** Other scripts' digits lie beyond the Latin, Greek and Cyrillic letters. */
const MAY_HAVE_DIGIT = /[\d\u0660-\uffef]/;

export interface Table {
  text: string;
  delimiter: string;
  mark: DecimalMark;
  /** One for each column, with the unit from any row of units in brackets. Empty for a column that has none. */
  names: string[];
  /** The unit that the cells were written with, which `text` is without. */
  cellUnit: LengthUnit | null;
  /** How many cells a row may have. */
  width: number;
  /** From 1, as an editor shows it. Null if there is no header. */
  headerLine: number | null;
  firstLine: number;
  /** The rows before the first, other than empty ones. */
  above: string[][];
  /** The first few hundred rows of numbers. */
  sample: string[][];
}

interface Row {
  cells: string[];
  line: number;
  /** How many cells hold numbers or times. */
  numbers: number;
}

export const isBlank = (cell: string | undefined): boolean => cell === undefined || cell.trim() === '';

/** An empty row, a comment or a rule. */
export function isFiller(cells: string[]): boolean {
  const startsWithDigit = cells[0] >= '0' && cells[0] < ':';
  return !startsWithDigit && (COMMENT.test(cells[0]) || cells.every((cell) => DECORATION.test(cell)));
}

/** Up to the last cell that holds anything. */
export const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1;

/** A number, or a clock's time in seconds. */
export function parseValue(cell: string | undefined, mark: DecimalMark): number {
  const value = parseNumber(cell ?? '', mark);
  return Number.isNaN(value) && cell ? parseClock(cell) : value;
}

const isValue = (cell: string): boolean =>
  MAY_HAVE_DIGIT.test(cell) && (Number.isFinite(parseValue(cell, '.')) || Number.isFinite(parseNumber(cell, ',')));

const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && !/^\s*(?:nan$|#n\/a)/i.test(cell) && !isValue(cell);

const nameIn = (cell: string): string =>
  cell
    .slice(0, MAX_NAME_LENGTH)
    .replace(/^\s*(?:[#%]|\/\/)|^\s*"|"\s*$/g, '')
    .trim();

function rowsOf(head: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  const visit: RowVisitor = (all, line) => {
    const cells = all.slice(0, MAX_COLUMNS);
    // Numbers with spaces between them, and decimal commas, have been cut in the wrong places.
    const isMiscut = delimiter === ',' && cells.some((cell) => /^-?\d+[ \t]+-?\d+$/.test(cell));
    rows.push({ cells, line, numbers: isMiscut || COMMENT.test(cells[0]) ? 0 : cells.filter(isValue).length });
  };
  // Under the wrong delimiter, every quote is out of place.
  unlessRefused(() => parseRows(head, delimiter, 1, visit));
  return rows;
}

const isKnownName = (name: string): boolean =>
  isTimeName(name) || coordinateIn(name) !== null || /vert|lat|long|^(?:gf|a|up)[xyz]|acc/i.test(name);

const knownNamesIn = ({ cells }: Row): number => cells.map(nameIn).filter(isKnownName).length;

/** Picks the first delimiter under which most lines are rows of numbers. With no numbers, the first that gives a header. */
function splitHead(head: string): { delimiter: string; rows: Row[] } | null {
  const countOf = (rows: Row[]): number => rows.filter(({ numbers }) => numbers >= 2).length;
  const lineCount = head.split('\n').filter((line) => MAY_HAVE_DIGIT.test(line)).length;
  const attempts: { delimiter: string; rows: Row[] }[] = [];
  for (const delimiter of DELIMITERS.filter((each) => each === SPACES || head.includes(each))) {
    const rows = rowsOf(head, delimiter);
    if (countOf(rows) > lineCount / 2) return { delimiter, rows };
    attempts.push({ delimiter, rows });
  }
  const most = Math.max(...attempts.map(({ rows }) => countOf(rows)));
  const isHeader = (row: Row): boolean => knownNamesIn(row) >= 2 && 3 * knownNamesIn(row) >= widthOf(row.cells);
  return attempts.find(({ rows }) => (most > 0 ? countOf(rows) > most / 2 : rows.some(isHeader))) ?? null;
}

const isUnitsRow = ({ cells }: Row): boolean => {
  const given = cells.map(nameIn).filter(Boolean);
  return (
    given.some((cell) => isUnit(cell) && /[\p{L}'"]/u.test(cell)) && 2 * given.filter(isUnit).length > given.length
  );
};

/** Of the rows of words, the one that best fits the numbers below, and the last of those that fit alike. */
function headerAmong(rows: Row[], width: number): Row | undefined {
  const fitOf = (row: Row): number => {
    const words = row.cells.filter(isWord).length;
    if (words < 2 || words <= row.numbers) return 0;
    return (
      (knownNamesIn(row) >= 2 ? 4 : 0) + Number(widthOf(row.cells) >= width) + Number(widthOf(row.cells) === width)
    );
  };
  const fits = rows.map((row, at) => (isUnitsRow(row) && at > 0 && knownNamesIn(row) < 2 ? 0 : fitOf(row)));
  const best = rows[fits.lastIndexOf(Math.max(1, ...fits))];
  // It may be repeated.
  return best && rows.find(({ cells }) => cells.join() === best.cells.join());
}

/** Spaces split "x feet y feet" into four cells. */
const withUnitsJoined = (cells: string[]): string[] =>
  cells.flatMap((cell, at) =>
    isUnit(cell) && at > 0 ? [] : isUnit(cells[at + 1] ?? 'none') ? `${cell} ${cells[at + 1]}` : cell,
  );

function namesOf(header: Row | undefined, units: Row | undefined, width: number): string[] {
  return Array.from({ length: Math.max(width, header?.cells.length ?? 0) }, (_, column) => {
    const name = nameIn(header?.cells[column] ?? '');
    const unit = nameIn(units?.cells[column] ?? '').replace(/[()[\]]/g, '');
    return name && foldName(unit) ? `${name} (${unit})` : name;
  });
}

/** Where the first rows do not show it, a comma that is neither a delimiter nor among whole numbers is the mark. */
function markOf(sample: string[][], delimiter: string, text: string): DecimalMark {
  const cells = sample.flat();
  if (!cells.some((cell) => cell.includes(',')) && cells.some((cell) => /^-?\d+\.\d/.test(cell))) return '.';
  const values = cells.filter(isValue);
  const withCommas = values.filter((cell) => cell.includes(',')).length;
  const isLikely =
    withCommas > 0
      ? delimiter === ';' || withCommas === values.length
      : delimiter !== ',' && /\d,\d/.test(text) && !/\d\.\d/.test(text);
  return decimalMarkOf(values) ?? (isLikely ? ',' : '.');
}

/** Null if the text has neither rows of numbers nor a header for them. */
export function readTable(fileText: string): Table | null {
  const headOf = (whole: string): string => whole.slice(0, startOfLine(whole, HEAD_LINES + 1));
  const written = normalisedText(fileText);
  const cellUnit = cellUnitIn(headOf(written));
  const text = cellUnit ? withoutCellUnit(written, cellUnit) : written;
  const split = splitHead(headOf(text));
  if (!split) return null;
  const { delimiter, rows } = split;

  // A title may hold a few numbers too, and then the header comes after it.
  const numbered = rows.filter(({ numbers }) => numbers >= 2);
  const usual = medianOf(numbered.map(({ numbers }) => numbers));
  const isData = ({ numbers }: Row): boolean => numbers >= 2 && numbers >= Math.min(usual, 3);
  const data = numbered.filter(isData);
  const width = data.length > 0 ? medianOf(data.map(({ cells }) => widthOf(cells))) : 0;
  const third = data[2] ?? data.at(-1);
  const header = headerAmong(third ? rows.slice(0, rows.indexOf(third)) : rows, width);
  if (header && delimiter === SPACES && header.cells.length > width) header.cells = withUnitsJoined(header.cells);

  const below = rows.slice(header ? rows.indexOf(header) + 1 : 0).filter(({ cells }) => widthOf(cells) > 0);
  const units = header && below[0] && isUnitsRow(below[0]) ? below.shift() : undefined;
  // With no header to say where the rows start, a faulty first row must not pass for a title.
  const isNamed = header !== undefined && knownNamesIn(header) >= 2;
  const first = isNamed ? below[0] : below.find((row) => isData(row) || (row.numbers >= 2 && widthOf(row.cells) >= 3));
  const firstLine = first?.line ?? ((units ?? header)?.line ?? 0) + 1;
  const sample = data.filter(({ line }) => line >= firstLine).map(({ cells }) => cells);
  return {
    text,
    delimiter,
    mark: markOf(sample, delimiter, text),
    names: namesOf(header, units, width),
    cellUnit,
    width: isNamed ? header.cells.length : Math.max(width, header?.cells.length ?? 0),
    headerLine: header?.line ?? null,
    firstLine,
    above: rows.filter(({ line, cells }) => line < firstLine && widthOf(cells) > 0).map(({ cells }) => cells),
    sample,
  };
}

/** Every row below the header, one at a time, so that a long table's cells are never all held at once. */
export function forEachRow({ text, delimiter, firstLine }: Table, visit: RowVisitor): void {
  parseRows(text.slice(startOfLine(text, firstLine)), delimiter, firstLine, visit);
}

/** At least as many as it has rows. */
export function lineCountOf({ text }: Table): number {
  let count = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The numbers or clock times in a column of the sample. None if most of its cells are something else. */
export function sampleOf({ sample, mark }: Table, column: number): Float64Array {
  const values = Float64Array.from(sample, (cells) => parseValue(cells[column], mark)).filter(Number.isFinite);
  return values.length > sample.length / 2 ? values : new Float64Array();
}

export function isClockColumn({ sample, mark }: Table, column: number): boolean {
  const cell = sample[0]?.[column] ?? '';
  return Number.isNaN(parseNumber(cell, mark)) && Number.isFinite(parseClock(cell));
}

export const numberColumnsOf = (table: Table): number[] =>
  [...table.names.keys()].filter((column) => sampleOf(table, column).length > 0);

export const describeColumn = ({ names }: Table, column: number): string =>
  names[column] ? quoted(names[column]) : `column ${column + 1}`;

/** A complaint about the header, such as "has no PosY column". */
export const headerFault = ({ headerLine }: Table, fault: string): InputError =>
  new InputError(`line ${headerLine ?? 1}: the header ${fault}`);

/** Of a file that has been detected as a table. */
export function tableIn(bytes: Uint8Array): Table {
  const table = readTable(decodeText(bytes));
  if (!table) throw new InputError('there is no table of numbers in the file');
  return table;
}
