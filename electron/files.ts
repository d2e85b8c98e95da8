// Disk access for the app and the command line, with failures put in plain words.
import { access, constants, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../shared/errors';
import { checkFileSize } from '../shared/limits';

const MAX_SIBLINGS = 1000;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'that is a folder, not a file',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EBUSY: 'another program has the file open',
};

/** Runs a job on the disk, and restates any failure for the user. */
export async function inPlainWords<Value>(job: () => Promise<Value>): Promise<Value> {
  try {
    return await job();
  } catch (error) {
    throw new InputError(CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error));
  }
}

export function readLimited(path: string): Promise<Uint8Array> {
  return inPlainWords(async () => {
    const stats = await stat(path);
    if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new InputError('that is a device, not a file');
    checkFileSize(stats.size);
    return readFile(path);
  });
}

/** Null for anything but a plain file in or below the folder, wherever an address or a link may point. */
async function fileWithin(folder: string, uri: string): Promise<string | null> {
  try {
    const named = resolve(folder, decodeURIComponent(uri));
    const isWithin = (path: string): boolean => path.startsWith(join(folder, sep));
    const path = isWithin(named) ? await realpath(named) : null;
    return path && isWithin(path) && (await stat(path)).isFile() ? path : null;
  } catch {
    return null;
  }
}

/** The files that a .gltf names, as far as they are found in its own folder. Together they have the limit of one file. */
export async function readSiblings(path: string, uris: readonly string[]): Promise<Map<string, Uint8Array>> {
  if (uris.length > MAX_SIBLINGS) throw new InputError(`it names more than the limit of ${MAX_SIBLINGS} other files`);
  const folder = await inPlainWords(() => realpath(dirname(path)));
  const siblings = new Map<string, Uint8Array>();
  let byteCount = 0;
  for (const uri of uris) {
    const sibling = await fileWithin(folder, uri);
    if (!sibling) continue;
    byteCount += (await stat(sibling)).size;
    checkFileSize(byteCount);
    siblings.set(uri, await readLimited(sibling));
  }
  return siblings;
}

/** Writes a sibling and renames it, so that the file is always the old one or the new one, whole. */
export function writeSafely(path: string, contents: string | Uint8Array): Promise<void> {
  return inPlainWords(async () => {
    const existing = await stat(path).catch(() => null);
    // A rename would replace even a read-only file.
    if (existing) await access(path, constants.W_OK);
    // Renaming over a device or a pipe would replace it.
    if (existing && !existing.isFile()) await writeFile(path, contents);
    // The library writes once and misses a short write, which is how a disk first says that it is full.
    else await writeFileAtomic(path, '', { tmpfileCreated: (sibling) => writeFile(sibling, contents) });
  });
}
