// Unsaved work is kept in a folder of the app's own, never over the user's file.

import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { app } from 'electron';
import { readLimited, removeFile, writeSafely } from '../../disk/files';
import { inPlainWords } from '../../disk/plainWords';
import { type AutosaveStore, autosaveHandlers } from '../../shared/host';
import { pathFor, refFor } from './knownFiles';
import { workers } from './workers';

const folder = (): string => join(app.getPath('userData'), 'recovery');
const designPath = (id: string): string => join(folder(), `${id}.coaster`);
/** Holds the path of the file that the work came from, or nothing if it is untitled. */
const originPath = (id: string): string => join(folder(), `${id}.origin`);
/** Holds that file's fingerprint, as the work last read or wrote it. */
const fingerprintPath = (id: string): string => join(folder(), `${id}.fingerprint`);

const readNote = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '');

async function updateNote(path: string, text: string): Promise<void> {
  if ((await readNote(path)) !== text) await writeSafely(path, text);
}

const FOLDER_STORE: AutosaveStore = {
  // The app runs once at a time, in one window.
  async abandonedIds() {
    const names = await readdir(folder()).catch(() => []);
    return names.map((name) => parse(name)).flatMap(({ name, ext }) => (ext === '.coaster' ? [name] : []));
  },
  async write(id, text, file) {
    await inPlainWords(() => mkdir(folder(), { recursive: true }));
    await updateNote(originPath(id), file ? pathFor(file.token) : '');
    await writeSafely(designPath(id), text);
    // Last, so that a crash part-way leaves no old work with the right to replace a newer file.
    await updateNote(fingerprintPath(id), file?.fingerprint ?? '');
  },
  async read(id) {
    const place = designPath(id);
    const [origin, fingerprint] = await Promise.all([originPath(id), fingerprintPath(id)].map(readNote));
    const file = origin ? { ...refFor(origin), fingerprint: fingerprint || null } : null;
    return { bytes: await readLimited(place), file, savedAtMs: (await stat(place)).mtimeMs, place };
  },
  async remove(id) {
    await Promise.all([designPath(id), originPath(id), fingerprintPath(id)].map(removeFile));
  },
};

export const AUTOSAVE_HANDLERS = autosaveHandlers(FOLDER_STORE, workers);
