// Excel's .xlsx. Each sheet becomes CSV for the one table reader, with a line for each of its rows.
import { sum } from 'd3-array';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { InputError, MAX_TABLE_ROWS, MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, quoted } from '../../core';
import type { Member } from './member';
import { decodeText } from './text';
import type { ZipEntry } from './zip';

/** What holds cells and their formats, where the rest is charts, pictures and the like. */
const NEEDED = /^xl\/(?!charts\/|drawings\/|theme\/|pivot|external|calcChain).*\.(?:xml|rels)$/;
const ADDRESS = /<(?:\w+:)?(?:c|row)(?=\s)[^<]*?\sr\s*=\s*["']([A-Z]*)([^"'<]*)/g;
/** How the workbook names its sheets, and where each name leads. */
const SHEET_LINK = /\s(?:\w+:id|Target)\s*=\s*["']([^"']*)/g;

const ADVICE = 'Save the sheet as CSV, and open that';

const damaged = (): InputError =>
  new InputError('the workbook is damaged. If a spreadsheet still opens it, save it again');

function checkSize(byteCount: number): void {
  if (byteCount > MAX_WORKBOOK_BYTES)
    throw new InputError(`the workbook unpacks to more than the limit of ${MAX_WORKBOOK_BYTES / 1e6} MB. ${ADVICE}`);
}

/** The reader fills in every cell up to the last row and column that are named, however few hold anything. */
function cellCountOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, digits] of xml.matchAll(ADDRESS)) {
    let column = 0;
    for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
    if (!/^\d+$/.test(digits)) return Infinity;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  if (rows > 2 * MAX_TABLE_ROWS) throw new InputError(`the workbook has more than the limit of ${MAX_TABLE_ROWS} rows`);
  return rows * columns;
}

/** The reader trusts the sizes in a zip, so it is given a new one of parts that are known to be within the limits. */
function checkedZipOf(entries: ZipEntry[]): Uint8Array {
  const needed = entries.filter(({ path }) => NEEDED.test(path));
  checkSize(sum(needed, ({ byteCount }) => byteCount));
  const parts = needed.map(({ path, unpack }) => [path, unpack()] as const);
  if (sum(parts, ([, bytes]) => cellCountOf(decodeText(bytes))) > MAX_WORKBOOK_CELLS)
    throw new InputError(
      `the workbook spans more than the limit of ${MAX_WORKBOOK_CELLS / 1e6} million cells. ${ADVICE}`,
    );
  // One sheet that is listed many times would be read as often.
  const lists = parts.filter(([path]) => /\/workbook\.xml/.test(path));
  const links = lists.flatMap(([, bytes]) => [...decodeText(bytes).matchAll(SHEET_LINK)].map(([, link]) => link));
  if (new Set(links).size < links.length) throw damaged();
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON() ?? '#DATE!';
  return String(cell ?? '').replace(/[\r\n]+/g, ' ');
}

function csvOf(rows: unknown[][]): string {
  const texts = rows.map((cells) => cells.map(textOf));
  // A CSV that was opened with the wrong delimiter has each whole line in one cell.
  return texts[0].length === 1 ? texts.join('\n') : Papa.unparse(texts, { delimiter: '\t', newline: '\n' });
}

export async function sheetsOf(entries: ZipEntry[]): Promise<Member[]> {
  const zip = checkedZipOf(entries);
  const sheets = await readWorkbook(new Blob([zip as BlobPart])).catch(() => {
    throw damaged();
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (filled.length === 0) throw new InputError('the workbook is empty');
  // Many cells can share one long text.
  let length = 0;
  for (const { data } of filled)
    for (const cells of data) for (const cell of cells) if (typeof cell === 'string') length += cell.length;
  checkSize(length);
  return filled.map(({ sheet, data }) => {
    const bytes = new TextEncoder().encode(csvOf(data));
    return { name: `${sheet}.csv`, origin: `the sheet ${quoted(sheet)}`, byteCount: bytes.length, read: () => bytes };
  });
}
