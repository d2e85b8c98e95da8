// Delimited text to rows of cells, by Papa Parse, each with the line that it starts on.
import Papa from 'papaparse';
import { InputError, MAX_TABLE_LINE_LENGTH, MAX_TABLE_ROWS } from '../../core';

/** Stands for any run of white space. */
export const SPACES = ' ';
/** Each stray quote makes the parser search the rest of the file for its closing quote. */
const MAX_STRAY_QUOTES = 20;

/** A row that is wrapped as a whole, as programs print a point: "(1, 2, 3),". */
const WRAPPED_ROW = /^[ \t]*[([{]+([^()[\]{}\n]*)[)\]}]+[,;]?[ \t]*$/gm;

/** `line` is from 1, as an editor shows it. */
export type RowVisitor = (cells: string[], line: number) => void;

/** Checks the limits, so that neither endless rows nor one endless line is ever split. */
function checkLines(text: string): void {
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    if (line > MAX_TABLE_ROWS) throw new InputError(`the file has more than the limit of ${MAX_TABLE_ROWS} rows`);
    const next = text.indexOf('\n', start) + 1 || text.length;
    if (next - start > MAX_TABLE_LINE_LENGTH)
      throw new InputError(`line ${line}: the row is longer than the limit of ${MAX_TABLE_LINE_LENGTH} characters`);
    start = next;
  }
}

/** With one kind of line break, and no brackets round whole rows. */
export function normalisedText(text: string): string {
  const broken = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  // A list of lists may have them all on one line.
  const lines = /^\s*[[{] *[([{]/.test(broken) ? broken.replace(/([)\]}]), *(?=[([{])/g, '$1\n') : broken;
  checkLines(lines);
  return /^[ \t]*[([{]/m.test(lines.slice(0, MAX_TABLE_LINE_LENGTH)) ? lines.replace(WRAPPED_ROW, '$1') : lines;
}

/** Where the line starts, or the text ends. */
export function startOfLine(text: string, line: number): number {
  let start = 0;
  for (let at = 1; at < line; at++) start = text.indexOf('\n', start) + 1 || text.length;
  return start;
}

/** A unit in brackets stays with its name, and "PM" with its time. */
const withTabsForSpaces = (text: string): string =>
  text
    .replace(/[ \t]{2,}|\t/g, ' ')
    .replace(/^ | $/gm, '')
    .replace(/^([#%]|\/\/) /gm, '$1')
    .replace(/ (?![([]\D|[AP]M\b)/g, '\t');

/**
 * Visits the rows of `normalisedText` text that starts on `firstLine`. A line with a stray quote is given as one cell, rather
 * than swallowing those below it.
 */
export function parseRows(text: string, delimiter: string, firstLine: number, visit: RowVisitor): void {
  let rest = delimiter === SPACES ? withTabsForSpaces(text) : text;
  let line = firstLine;
  for (let strays = 0; rest !== ''; strays++) {
    const hasQuotes = rest.includes('"');
    let start = 0;
    Papa.parse<string[]>(rest, {
      delimiter: delimiter === SPACES ? '\t' : delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        if (errors.length > 0) return parser.abort();
        visit(data, line++);
        if (hasQuotes) for (const cell of data) if (cell.includes('\n')) line += cell.split('\n').length - 1;
        start = meta.cursor;
      },
    });
    if (!hasQuotes || start >= rest.length) return;
    if (strays >= MAX_STRAY_QUOTES) throw new InputError(`line ${line}: a quotation mark is out of place`);
    const next = rest.indexOf('\n', start) + 1 || rest.length;
    visit([rest.slice(start, next).trim()], line++);
    rest = rest.slice(next);
  }
}
