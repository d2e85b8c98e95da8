// Stills and videos: the page encodes them, and sends the bytes here as it goes.

import { z } from 'zod';
import { InputError, withFileName } from '../../core';
import type { FileChoice, GrowingFile, Platform } from '../platform/platform';
import type { FileRef } from '../protocol/files';
import { MAX_MEDIA_CHUNK_BYTES } from '../protocol/limits';
import { randomId } from '../protocol/randomId';
import { label, token } from '../protocol/schemas';
import { askWhereToExport } from './exportTargets';
import { fileStemOf } from './fileNames';
import { route } from './route';

const mediaFormat = z.literal(['png', 'mp4', 'webm']);

export type MediaFormat = z.infer<typeof mediaFormat>;

const mediaChunk = z.instanceof(Uint8Array).refine((bytes) => bytes.length <= MAX_MEDIA_CHUNK_BYTES);

const piece = z.object({ token, position: z.int().min(0), bytes: mediaChunk });

const CHOICES: Record<MediaFormat, FileChoice> = {
  png: { title: 'Export Still', name: 'PNG image', extensions: ['png'] },
  mp4: { title: 'Export Video', name: 'MP4 video', extensions: ['mp4'] },
  webm: { title: 'Export Video', name: 'WebM video', extensions: ['webm'] },
};

export function mediaRoutes(platform: Platform) {
  const exportsByToken = new Map<string, { name: string; file: GrowingFile }>();

  async function withExport(token: string, job: (file: GrowingFile) => Promise<void>): Promise<null> {
    const open = exportsByToken.get(token);
    if (!open) throw new InputError('that export is not under way');
    await withFileName(open.name, () => job(open.file));
    return null;
  }

  return {
    /** The user picks a file. It is then written in pieces, and finished or discarded. */
    beginMedia: route(z.object({ name: label, format: mediaFormat }), async (request): Promise<FileRef | null> => {
      const chosen = await askWhereToExport(
        platform,
        { ...CHOICES[request.format], kind: 'picture' },
        fileStemOf(request),
      );
      if (!chosen) return null;
      const [token, name] = [randomId(), chosen.ref.name];
      exportsByToken.set(token, { name, file: await withFileName(name, () => chosen.beginWriting()) });
      return { token, name };
    }),

    writeMedia: route(
      piece,
      ({ token, bytes, position }): Promise<null> => withExport(token, (file) => file.write(bytes, position)),
    ),

    finishMedia: route(
      z.object({ token }),
      ({ token }): Promise<null> =>
        withExport(token, async (file) => {
          await file.finish();
          exportsByToken.delete(token);
        }),
    ),

    discardMedia: route(
      z.object({ token }),
      ({ token }): Promise<null> =>
        withExport(token, (file) => {
          exportsByToken.delete(token);
          return file.discard();
        }),
    ),
  };
}
