// The two ways to a file: a handle, which reads and writes it in place, and a copy, which is written by downloading.
import { checkFileSize, InputError } from '../shared/core';
import type { ChosenFile, GrowingFile } from '../shared/host';
import { download, growingDownload } from './downloads';
import { inPlainWords, isFailure } from './plainWords';

export type FileAccess = Pick<ChosenFile, 'isCopy' | 'read' | 'readExisting' | 'write' | 'beginWriting'>;

type Bytes = Uint8Array<ArrayBuffer>;

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await inPlainWords(() => file.arrayBuffer()));
}

/** The browser asks the user before a page writes to a file that it only opened, or returns to one after a reload. */
async function ensurePermission(handle: FileSystemFileHandle, mode: FileSystemPermissionMode): Promise<void> {
  const isGranted =
    (await handle.queryPermission({ mode })) === 'granted' || (await handle.requestPermission({ mode })) === 'granted';
  if (!isGranted) throw new DOMException('', 'NotAllowedError');
}

/** The browser writes to a file of its own, which takes the place of the user's only when the stream is closed. */
async function beginWriting(handle: FileSystemFileHandle): Promise<GrowingFile> {
  const stream = await inPlainWords(async () => {
    await ensurePermission(handle, 'readwrite');
    return handle.createWritable();
  });
  return {
    write: (bytes, position) => inPlainWords(() => stream.write({ type: 'write', position, data: bytes as Bytes })),
    finish: () => inPlainWords(() => stream.close()),
    async discard() {
      await inPlainWords(() => stream.abort());
      await removeIfEmpty(handle).catch(() => undefined);
    },
  };
}

/** The Save dialog makes an empty file at once. Only some browsers can take it away again. */
async function removeIfEmpty(handle: FileSystemFileHandle & { remove?(): Promise<void> }): Promise<void> {
  if ((await handle.getFile()).size === 0) await handle.remove?.();
}

async function readExisting(handle: FileSystemFileHandle, maxBytes: number): Promise<Uint8Array> {
  // A write comes next, and the browser allows only one request for permission after each click.
  await ensurePermission(handle, 'readwrite');
  try {
    return new Uint8Array(await (await handle.getFile()).slice(0, maxBytes).arrayBuffer());
  } catch (error) {
    if (isFailure(error, 'NotFoundError')) return new Uint8Array();
    throw error;
  }
}

export function handleAccess(handle: FileSystemFileHandle): FileAccess {
  return {
    isCopy: false,
    read: () =>
      inPlainWords(async () => {
        await ensurePermission(handle, 'read');
        return bytesOf(await handle.getFile());
      }),
    readExisting: (maxBytes) => inPlainWords(() => readExisting(handle, maxBytes)),
    async write(contents) {
      const file = await beginWriting(handle);
      await file.write(typeof contents === 'string' ? new TextEncoder().encode(contents) : contents, 0);
      await file.finish();
    },
    beginWriting: () => beginWriting(handle),
  };
}

/** `file` is null for one that has only been downloaded. */
export function copyAccess(name: string, file: File | null): FileAccess {
  return {
    isCopy: true,
    read: () => (file ? bytesOf(file) : Promise.reject(new InputError('open it from where the browser saved it'))),
    // The browser gives each download a name of its own.
    readExisting: async () => new Uint8Array(),
    write: async (contents) => download(name, new Blob([contents as string | Bytes])),
    beginWriting: async () => growingDownload(name),
  };
}
