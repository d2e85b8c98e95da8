// What a file is. Its content says so: its name serves only to word a refusal.

import { HEAD_BYTES, InputError, phrase } from '../core';
import { type Contents, type Member, unzipped } from './files/contents';
import { ForeignFile, headTextOf } from './files/foreignFiles';
import type { TrackFormat } from './fitting/importOptions';
import { kindOfTable } from './points/holdsPoints';
import { runsAcross } from './points/pointColumns';
import { readTable } from './tables/table';

export type FileKind = TrackFormat | 'design' | 'recording' | 'model';

/** In a zip of several files, a design comes before what may have been exported from it. */
const PRECEDENCE: FileKind[] = ['design', 'fvd', 'splineCsv', 'element', 'recording', 'points'];
const READABLE_NAME = /\.(?:coaster|fvd|bak|nl2elem|csv|tsv|txt|sp|xyz|dat)$/i;
/** Beside one of these, a zip holds only other sensors' tables, which need not be unpacked. */
const APP_TABLE = /^(?:raw data|accelerometer|total ?acceleration)\./i;
/** Of a zip's files or a workbook's sheets, no more than these are looked into. */
const MAX_MEMBERS_TRIED = 30;

const startsWith = (bytes: Uint8Array, text: string): boolean =>
  [...text].every((letter, index) => bytes[index] === letter.charCodeAt(0));

function kindOfBytes(bytes: Uint8Array, fileName: string): FileKind | null {
  if (startsWith(bytes, 'FVDv')) return 'fvd';
  if (startsWith(bytes, 'glTF')) return 'model';
  const text = headTextOf(bytes, fileName);
  if (/^\s*</.test(text)) return 'element';
  if (/^\s*\{(?!\s*[-+.\d{])/.test(text)) {
    const isModel = !/"format"\s*:\s*"camelback"/.test(text) && /"(asset|accessors|bufferViews)"\s*:/.test(text);
    return isModel ? 'model' : 'design';
  }
  if (/^\s*\[\s*\{\s*"/.test(text)) throw new ForeignFile('this is a list in JSON. Export it as CSV, and open that');
  // The start of a long file ends with part of a row.
  const table = readTable(bytes.length < HEAD_BYTES ? text : text.slice(0, text.lastIndexOf('\n') + 1 || undefined));
  if (table && runsAcross(table))
    throw new ForeignFile(
      'the numbers run along the rows. Transpose the table, so that each point has a row of its own',
    );
  return table && kindOfTable(table);
}

export interface Identified {
  /** Null for text of no known kind. */
  kind: FileKind | null;
  bytes: Uint8Array;
  /** Of a zip or a workbook, the part that is of this kind. */
  member: Member | null;
}

function identifyAmong(members: Member[]): Identified {
  const rankOf = ({ name }: Member): number => Number(!APP_TABLE.test(name));
  const readable = members.filter(({ name }) => READABLE_NAME.test(name)).sort((a, b) => rankOf(a) - rankOf(b));
  // With nothing to read, the largest file says what the zip is.
  const tried = readable.length > 0 ? readable : members.toSorted((a, b) => b.byteCount - a.byteCount).slice(0, 1);
  const found: Identified[] = [];
  let fault: InputError | undefined;
  for (const member of tried.slice(0, MAX_MEMBERS_TRIED)) {
    const bytes = member.read();
    try {
      const kind = kindOfBytes(bytes, member.name);
      if (kind === 'recording' && APP_TABLE.test(member.name)) return { kind, bytes, member };
      found.push({ kind, bytes, member });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= new InputError(phrase`${member.origin}: ${error.phrase}`);
    }
  }
  const [best] = PRECEDENCE.flatMap((kind) => found.filter((each) => each.kind === kind));
  if (best) return best;
  const others = members.filter((member) => !readable.includes(member));
  if (readable.length > 0 && others.length > 0 && !fault) return identifyAmong(others);
  throw fault ?? new InputError('it holds no design, no track and no table of points or accelerations');
}

/** Throws for an empty file, and for one that is not text or is known to be of a kind that is not read. */
export function identify(contents: Contents, fileName = ''): Identified {
  const held = unzipped(contents);
  return Array.isArray(held) ? identifyAmong(held) : { kind: kindOfBytes(held, fileName), bytes: held, member: null };
}

export const kindOf = (contents: Contents, fileName = ''): FileKind | null => identify(contents, fileName).kind;
