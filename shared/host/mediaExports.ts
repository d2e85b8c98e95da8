// Stills and videos: the page encodes them, and sends the bytes here as it goes.
import { InputError, withFileName } from '../core';
import { askWhereToExport } from './exportTargets';
import { fileStemOf } from './fileNames';
import type { FileChoice, GrowingFile, Handlers, Platform } from './platform';
import type { MediaFormat } from './protocol';
import { randomId } from './randomId';

const CHOICES: Record<MediaFormat, FileChoice> = {
  png: { title: 'Export Still', name: 'PNG image', extensions: ['png'] },
  mp4: { title: 'Export Video', name: 'MP4 video', extensions: ['mp4'] },
  webm: { title: 'Export Video', name: 'WebM video', extensions: ['webm'] },
};

export function mediaHandlers(
  platform: Platform,
): Handlers<'beginMedia' | 'writeMedia' | 'finishMedia' | 'discardMedia'> {
  const exportsByToken = new Map<string, { name: string; file: GrowingFile }>();

  async function withExport(token: string, job: (file: GrowingFile) => Promise<void>): Promise<null> {
    const open = exportsByToken.get(token);
    if (!open) throw new InputError('that export is not under way');
    await withFileName(open.name, () => job(open.file));
    return null;
  }

  return {
    async beginMedia(request) {
      const chosen = await askWhereToExport(
        platform,
        { ...CHOICES[request.format], kind: 'picture' },
        fileStemOf(request),
      );
      if (!chosen) return null;
      const [token, name] = [randomId(), chosen.ref.name];
      exportsByToken.set(token, { name, file: await withFileName(name, () => chosen.beginWriting()) });
      return { token, name };
    },

    writeMedia: ({ token, bytes, position }) => withExport(token, (file) => file.write(bytes, position)),

    finishMedia: ({ token }) =>
      withExport(token, async (file) => {
        await file.finish();
        exportsByToken.delete(token);
      }),

    discardMedia: ({ token }) =>
      withExport(token, (file) => {
        exportsByToken.delete(token);
        return file.discard();
      }),
  };
}
