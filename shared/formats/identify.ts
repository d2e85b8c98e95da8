// Which format a file is in. Its content decides; its name only helps to word a refusal.

import { least } from 'd3-array';
import { HEAD_BYTES, InputError, phrase } from '../core';
import { codecOf } from './codecs';
import type { Codec, FileHead } from './common/format';
import { type Contents, extensionOf, unzipped } from './files/contents';
import { ForeignFile, headTextOf } from './files/foreignFiles';
import type { Member } from './files/member';
import { isJsonObject, isXml } from './files/text';
import { CONTAINERS, extensionsOf, FILE_KINDS, type FileKind } from './formats';
import { runsAcross } from './points/pointColumns';
import { readTable } from './tables/table';

const ZIPPED_EXTENSIONS = extensionsOf('design', 'track', 'recording').filter((each) => !CONTAINERS.includes(each));
/** A phone app's table of accelerations. The rest of such a zip is other sensors' tables, and is not unpacked. */
const APP_TABLE = /^(?:raw data|accelerometer|total ?acceleration)\./i;
/** Of a zip's files or a workbook's sheets, no more than these are looked into. */
const MAX_MEMBERS_TRIED = 30;

const hasSignature = (bytes: Uint8Array, { signature }: Codec): boolean =>
  signature !== undefined && [...signature].every((letter, index) => bytes[index] === letter.charCodeAt(0));

const rankInZipOf = ({ kind }: Identified): number => (kind && codecOf(kind).rankInZip) ?? Infinity;

function headOf(bytes: Uint8Array, fileName: string): FileHead {
  const text = headTextOf(bytes, fileName);
  if (isXml(text) || isJsonObject(text)) return { text, table: null };
  if (/^\s*\[\s*\{\s*"/.test(text)) throw new ForeignFile('this is a list in JSON. Export it as CSV, and open that');
  // The start of a long file ends with part of a row.
  const table = readTable(bytes.length < HEAD_BYTES ? text : text.slice(0, text.lastIndexOf('\n') + 1 || undefined));
  if (table && runsAcross(table))
    throw new ForeignFile(
      'the numbers run along the rows. Transpose the table, so that each point has a row of its own',
    );
  return { text, table };
}

function kindOfBytes(bytes: Uint8Array, fileName: string): FileKind | null {
  const signed = FILE_KINDS.find((kind) => hasSignature(bytes, codecOf(kind)));
  if (signed) return signed;
  const head = headOf(bytes, fileName);
  return FILE_KINDS.find((kind) => codecOf(kind).detect?.(head)) ?? null;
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
  const readable = members
    .filter(({ name }) => ZIPPED_EXTENSIONS.includes(extensionOf(name)))
    .sort((a, b) => rankOf(a) - rankOf(b));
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
  const best = least(found, rankInZipOf);
  if (best && rankInZipOf(best) < Infinity) return best;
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
