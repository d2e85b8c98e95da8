// Stills and videos: the page encodes them, and sends the bytes here as it goes.
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { BrowserWindow, FileFilter } from 'electron';
import { blaming, InputError } from '../../shared/errors';
import type { FileRef, MediaFormat, RequestOf } from '../../shared/protocol';
import { askWhereToSave, fileStemOf } from './documents';
import { PartialFile } from './partialFile';

const KINDS: Record<MediaFormat, { title: string; filter: FileFilter }> = {
  png: { title: 'Export Still', filter: { name: 'PNG image', extensions: ['png'] } },
  mp4: { title: 'Export Video', filter: { name: 'MP4 video', extensions: ['mp4'] } },
  webm: { title: 'Export Video', filter: { name: 'WebM video', extensions: ['webm'] } },
};

const exportsByToken = new Map<string, { name: string; file: PartialFile }>();

export async function beginMedia(window: BrowserWindow, request: RequestOf<'beginMedia'>): Promise<FileRef | null> {
  const { title, filter } = KINDS[request.format];
  const path = await askWhereToSave(window, title, fileStemOf(request), filter);
  if (!path) return null;
  const [token, name] = [randomUUID(), basename(path)];
  exportsByToken.set(token, { name, file: await blaming(name, () => PartialFile.begin(path)) });
  return { token, name };
}

async function withExport(token: string, job: (file: PartialFile) => Promise<void>): Promise<null> {
  const open = exportsByToken.get(token);
  if (!open) throw new InputError('that export is not under way');
  await blaming(open.name, () => job(open.file));
  return null;
}

export const writeMedia = ({ token, bytes, position }: RequestOf<'writeMedia'>): Promise<null> =>
  withExport(token, (file) => file.write(bytes, position));

export const finishMedia = ({ token }: RequestOf<'finishMedia'>): Promise<null> =>
  withExport(token, async (file) => {
    await file.finish();
    exportsByToken.delete(token);
  });

export const discardMedia = ({ token }: RequestOf<'discardMedia'>): Promise<null> =>
  withExport(token, (file) => {
    exportsByToken.delete(token);
    return file.discard();
  });

/** Clears up after a page that has gone in the middle of an export. */
export function discardAllMedia(): void {
  for (const { file } of exportsByToken.values()) file.discardNow();
  exportsByToken.clear();
}
