// Disk access for the app and the command line, with failures put in plain words.
import { createReadStream } from 'node:fs';
import { readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { checkFileSize, InputError, TaskQueue } from '../shared/core';
import { waitingOutLocks } from './locks';
import { PartialFile } from './partialFile';
import { inPlainWords } from './plainWords';

const MAX_SIBLINGS = 1000;

export function readLimited(path: string): Promise<Uint8Array> {
  return inPlainWords(async () => {
    const stats = await stat(path);
    if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new InputError('that is a device, not a file');
    checkFileSize(stats.size);
    return readFile(path);
  });
}

/** The start of what a write to this path would replace. It is empty where there is no ordinary file. */
export function readExisting(path: string, maxBytes: number): Promise<Uint8Array> {
  return inPlainWords(async () => {
    const stats = await stat(path).catch(() => null);
    return stats?.isFile() ? buffer(createReadStream(path, { end: maxBytes - 1 })) : new Uint8Array();
  });
}

export const removeFile = (path: string): Promise<void> =>
  inPlainWords(() => waitingOutLocks(() => rm(path, { force: true })));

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

async function replaceWhole(path: string, bytes: Uint8Array): Promise<void> {
  const file = await PartialFile.begin(path);
  try {
    await file.write(bytes, 0);
    await file.finish();
  } catch (error) {
    // The first failure is the one to report. A later save clears away a temporary file that cannot be removed now.
    await file.discard().catch(() => undefined);
    throw error;
  }
}

/** Of two writes to one file, the later must be the one that stays. */
const writesByPath = new Map<string, TaskQueue>();

/** Writes a temporary file beside it and renames that, so that the file is always the old one or the new one, whole. */
export function writeSafely(path: string, contents: string | Uint8Array): Promise<void> {
  const writes = writesByPath.get(path) ?? new TaskQueue();
  writesByPath.set(path, writes);
  return inPlainWords(() =>
    writes.run(async () => {
      const existing = await stat(path).catch(() => null);
      // Renaming over a device or a pipe would replace it.
      if (existing && !existing.isFile()) await writeFile(path, contents);
      else await replaceWhole(path, typeof contents === 'string' ? Buffer.from(contents) : contents);
    }),
  );
}
