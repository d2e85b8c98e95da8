// Unsaved work is kept in a folder of the app's own, never over the user's file.

import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { app } from 'electron';
import { type AutosaveStore, autosaveHandlers } from '../../shared/host/autosaves';
import { readLimited, writeSafely } from '../files';
import { inPlainWords } from '../plainWords';
import { pathFor, refFor } from './knownFiles';
import { lanes } from './lanes';

const folder = (): string => join(app.getPath('userData'), 'recovery');
const designPath = (id: string): string => join(folder(), `${id}.coaster`);
/** Holds the path of the file that the work came from, or nothing if it is untitled. */
const originPath = (id: string): string => join(folder(), `${id}.origin`);

const FOLDER_STORE: AutosaveStore = {
  newId: randomUUID,
  // The app runs once at a time, in one window.
  async abandonedIds() {
    const names = await readdir(folder()).catch(() => []);
    return names.map((name) => parse(name)).flatMap(({ name, ext }) => (ext === '.coaster' ? [name] : []));
  },
  async write(id, text, token) {
    await inPlainWords(() => mkdir(folder(), { recursive: true }));
    await writeSafely(originPath(id), token === null ? '' : pathFor(token));
    await writeSafely(designPath(id), text);
  },
  async read(id) {
    const bytes = await readLimited(designPath(id));
    const origin = await readFile(originPath(id), 'utf8').catch(() => '');
    return { bytes, file: origin ? refFor(origin) : null, savedAtMs: (await stat(designPath(id))).mtimeMs };
  },
  async remove(id) {
    await Promise.all([designPath(id), originPath(id)].map((path) => rm(path, { force: true })));
  },
};

export const { autosave, recoveries: takeUpRecoveries, discardRecovery } = autosaveHandlers(FOLDER_STORE, lanes);
