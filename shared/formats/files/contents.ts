// What a file holds: its own bytes, or the files of a zip, or the sheets of a workbook.

import { checkFileSize, InputError, quoted } from '../../core';
import { checkPackage } from './foreignFiles';
import type { Member } from './member';
import { isZip, type ZipEntry, zipEntriesOf } from './zip';

export type Contents = Uint8Array | Member[];

/** Files that are skipped: phyphox's notes on the phone, and macOS's hidden files. */
const NO_CONTENT = /(?:^|\/)(?:meta\/|__MACOSX\/|\.)/;

const isWorkbook = (entries: ZipEntry[]): boolean => entries.some(({ path }) => path === 'xl/workbook.xml');

function membersIn(entries: ZipEntry[]): Member[] {
  checkPackage(entries.map(({ path }) => path));
  return entries
    .filter(({ path, byteCount }) => byteCount > 0 && !NO_CONTENT.test(path))
    .map(({ path, byteCount, unpack }) => {
      const name = path.slice(path.lastIndexOf('/') + 1);
      let bytes: Uint8Array | undefined;
      return { name, origin: `${quoted(name)} from the zip`, byteCount, read: () => (bytes ??= unpack()) };
    });
}

/** A zip's files, or else the contents as they are. A workbook has to go through `contentsOf`. */
export function unzipped(contents: Contents): Contents {
  if (Array.isArray(contents)) return contents;
  checkFileSize(contents.length);
  if (!isZip(contents)) return contents;
  const entries = zipEntriesOf(contents);
  if (isWorkbook(entries)) throw new InputError('this is a workbook inside another file. Unpack it first');
  return membersIn(entries);
}

/** Every file passes through this before it is read. Only a workbook takes any time, and loads its reader. */
export async function contentsOf(bytes: Uint8Array): Promise<Contents> {
  checkFileSize(bytes.length);
  if (!isZip(bytes)) return bytes;
  let entries = zipEntriesOf(bytes);
  if (!isWorkbook(entries)) {
    const members = membersIn(entries);
    const workbook = members.find(({ name }) => /\.xls[xm]$/i.test(name));
    if (!workbook || members.some(({ name }) => /\.csv$/i.test(name))) return members;
    entries = zipEntriesOf(workbook.read());
  }
  return (await import('./workbook')).sheetsOf(entries);
}

/** In lower case, and empty if the name has none. */
export const extensionOf = (fileName: string): string => /\.([^.]*)$/.exec(fileName)?.[1].toLowerCase() ?? '';
