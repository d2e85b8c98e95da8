// Open and Save. The platform moves the bytes, and a worker parses and writes them.

import { MAX_FILE_BYTES, withFileName } from '../core';
import { extensionsOf } from '../formats';
import { fileStemOf, withoutExtension } from './fileNames';
import { fingerprintOf } from './fingerprint';
import type { ChosenFile, FileChoice, Handlers, Platform } from './platform';

const SAVED: FileChoice = { title: 'Save As', name: 'Camelback design', extensions: extensionsOf('design') };
const WANTED = {
  any: {
    title: 'Open',
    name: 'Designs, tracks and recordings',
    extensions: extensionsOf('design', 'track', 'recording'),
  },
  track: { title: 'Import Track', name: 'Other programs’ tracks', extensions: extensionsOf('track') },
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

export function documentHandlers(platform: Platform): Handlers<'open' | 'openBundled' | 'save'> {
  const { queues } = platform;
  return {
    async open({ token }) {
      const file = await fileToOpen(platform, token, 'any');
      if (!file) return null;
      const opened = await withBytes(file, async (bytes) => {
        const read = await queues.files.run('read', { bytes, fileName: file.ref.name });
        return { ...read, file: { ...file.ref, fingerprint: fingerprintOf(bytes), coasterName: read.design.name } };
      });
      await file.noteRecent();
      return opened;
    },

    async openBundled({ text }) {
      return (await queues.edits.run('read', { bytes: new TextEncoder().encode(text), fileName: '' })).design;
    },

    async save({ design, file: known, asCopy }) {
      const origin = known && platform.fileFor(known.token);
      // A download cannot be named by the user, so it follows the coaster when that is renamed.
      const isRenamedCopy = origin?.isCopy && known?.coasterName !== design.name;
      const stem = origin && !isRenamedCopy ? withoutExtension(origin.ref.name) : fileStemOf(design);
      const isInPlace = origin !== null && !origin.isCopy && !asCopy;
      const file = isInPlace ? origin : await platform.askWhereToSave(SAVED, asCopy ? `${stem} (copy)` : stem);
      if (!file) return null;
      return withFileName(file.ref.name, async () => {
        const bytes = new TextEncoder().encode(await queues.files.run('write', design));
        const fingerprint = fingerprintOf(bytes);
        // A file that was picked just now has been asked about by the dialog.
        const found = isInPlace ? await fingerprintOfExisting(file) : null;
        if (found !== null && found !== known?.fingerprint && found !== fingerprint)
          return { file: { ...file.ref, fingerprint: found }, isSaved: false };
        await file.write(bytes);
        await file.noteRecent();
        return { file: { ...file.ref, fingerprint, coasterName: design.name }, isSaved: true };
      });
    },
  };
}
