// Open and Save. The platform moves the bytes, and a worker parses and writes them.
import { blaming } from '../errors';
import { fileStemOf, withoutExtension } from './fileNames';
import type { ChosenFile, FileChoice, Handlers, Platform } from './platform';

const SAVED: FileChoice = { title: 'Save As', name: 'Camelback design', extensions: ['coaster'] };
const TRACK_EXTENSIONS = ['csv', 'tsv', 'txt', 'nl2elem', 'fvd', 'bak', 'sp', 'xyz'];
const WANTED = {
  any: { title: 'Open', name: 'Designs, tracks and recordings', extensions: ['coaster', ...TRACK_EXTENSIONS, 'zip'] },
  track: { title: 'Import Track', name: 'NoLimits 2, FVD++ and lists of points', extensions: TRACK_EXTENSIONS },
  model: { title: 'Add Scenery', name: 'glTF models', extensions: ['glb', 'gltf'] },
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
  return blaming(file.ref.name, async () => job(await file.read()));
}

export function documentHandlers(platform: Platform): Handlers<'open' | 'openBundled' | 'save'> {
  const { lanes } = platform;
  return {
    async open({ token }) {
      const file = await fileToOpen(platform, token, 'any');
      if (!file) return null;
      const opened = await withBytes(file, (bytes) => lanes.files.run('read', { bytes, fileName: file.ref.name }));
      await file.noteRecent();
      if (!opened.isImported) await platform.keepForReload?.(file.ref, opened.design);
      return { ...opened, file: file.ref };
    },

    async openBundled({ text }) {
      return (await lanes.edits.run('read', { bytes: new TextEncoder().encode(text), fileName: '' })).design;
    },

    async save({ design, token }) {
      const origin = token === null ? null : platform.fileFor(token);
      const stem = origin ? withoutExtension(origin.ref.name) : fileStemOf(design);
      const file = origin && !origin.isCopy ? origin : await platform.askWhereToSave(SAVED, stem);
      if (!file) return null;
      await blaming(file.ref.name, async () => file.write(await lanes.files.run('write', design)));
      await file.noteRecent();
      await platform.keepForReload?.(file.ref, design);
      return file.ref;
    },
  };
}
