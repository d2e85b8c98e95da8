// Open and Save. The platform moves the bytes, and a worker parses and writes them.

import { z } from 'zod';
import { MAX_FILE_BYTES, withFileName } from '../../core';
import type { Design } from '../../design';
import { extensionsOf, type OpenedFile } from '../../formats';
import type { ChosenFile, FileChoice, Platform } from '../platform/platform';
import { type DesignFile, designFile } from '../protocol/files';
import { design, token } from '../protocol/schemas';
import { fileStemOf, withoutExtension } from './fileNames';
import { fingerprintOf } from './fingerprint';
import { route } from './route';

interface OpenedDocument extends OpenedFile {
  file: DesignFile;
}

interface SaveReply {
  /** As it is now. */
  file: DesignFile;
  /** False if the file has changed since the design was read from it, and so was left alone. */
  isSaved: boolean;
}

const saveRequest = z.object({ design, file: designFile.nullable(), asCopy: z.boolean() });

const SAVED: FileChoice = { title: 'Save As', name: 'Camelback design', extensions: extensionsOf('design') };
const WANTED = {
  any: {
    title: 'Open',
    name: 'Designs, tracks and recordings',
    extensions: extensionsOf('design', 'track', 'recording'),
  },
  track: { title: 'Import Track', name: 'Other programs’ tracks', extensions: extensionsOf('track') },
  coaster: { title: 'Insert Coaster', name: 'Designs and tracks', extensions: extensionsOf('design', 'track') },
  recording: { title: 'Open Recording', name: 'Recordings', extensions: extensionsOf('recording') },
  model: { title: 'Add Scenery', name: 'glTF models', extensions: extensionsOf('model') },
};

/** With no token, the user picks one. */
export async function fileToOpen(
  platform: Platform,
  token: string | null,
  wanted: keyof typeof WANTED,
): Promise<ChosenFile | null> {
  return token === null ? platform.askWhatToOpen(WANTED[wanted]) : platform.fileFor(token);
}

/** Any complaint names the file. */
export function withBytes<Value>(file: ChosenFile, job: (bytes: Uint8Array) => Promise<Value>): Promise<Value> {
  return withFileName(file.ref.name, async () => job(await file.read()));
}

/** Null if there is nothing to lose. */
async function fingerprintOfExisting(file: ChosenFile): Promise<string | null> {
  const bytes = await file.readExisting(MAX_FILE_BYTES);
  return bytes.length > 0 ? fingerprintOf(bytes) : null;
}

export function documentRoutes(platform: Platform) {
  const { workers } = platform;
  return {
    /** With no token, the user picks a file. */
    open: route(z.object({ token: token.nullable() }), async ({ token }): Promise<OpenedDocument | null> => {
      const file = await fileToOpen(platform, token, 'any');
      if (!file) return null;
      const opened = await withBytes(file, async (bytes) => {
        const read = await workers.run('read', { bytes, fileName: file.ref.name });
        return { ...read, file: { ...file.ref, fingerprint: fingerprintOf(bytes), coasterName: read.design.name } };
      });
      await file.noteRecent();
      return opened;
    }),

    openBundled: route(z.object({ text: z.string().max(5e6) }), async ({ text }): Promise<Design> => {
      return (await workers.run('read', { bytes: new TextEncoder().encode(text), fileName: '' }, 'edits')).design;
    }),

    /** With no file, or for a copy, the user picks where. */
    save: route(saveRequest, async ({ design, file: known, asCopy }): Promise<SaveReply | null> => {
      const origin = known && platform.fileFor(known.token);
      // A download cannot be named by the user, so it follows the coaster when that is renamed.
      const isRenamedCopy = origin?.isCopy && known?.coasterName !== design.name;
      const stem = origin && !isRenamedCopy ? withoutExtension(origin.ref.name) : fileStemOf(design);
      const isInPlace = origin !== null && !origin.isCopy && !asCopy;
      const file = isInPlace ? origin : await platform.askWhereToSave(SAVED, asCopy ? `${stem} (copy)` : stem);
      if (!file) return null;
      return withFileName(file.ref.name, async () => {
        const bytes = new TextEncoder().encode(await workers.run('write', design));
        const fingerprint = fingerprintOf(bytes);
        // A file that was picked just now has been asked about by the dialog.
        const found = isInPlace ? await fingerprintOfExisting(file) : null;
        if (found !== null && found !== known?.fingerprint && found !== fingerprint)
          return { file: { ...file.ref, fingerprint: found }, isSaved: false };
        await file.write(bytes);
        await file.noteRecent();
        return { file: { ...file.ref, fingerprint, coasterName: design.name }, isSaved: true };
      });
    }),
  };
}
