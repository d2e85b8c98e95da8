// Unsaved work is kept in a folder of the app's own, never over the user's file.

import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { app } from 'electron';
import type { Recovery, RequestOf } from '../../shared/protocol';
import { TaskQueue } from '../../shared/taskQueue';
import { inPlainWords, readLimited, writeSafely } from '../files';
import { pathFor, refFor } from './knownFiles';
import { lanes } from './lanes';

const folder = (): string => join(app.getPath('userData'), 'recovery');
const designPath = (id: string): string => join(folder(), `${id}.coaster`);
/** Holds the path of the file that the work came from, or nothing if it is untitled. */
const originPath = (id: string): string => join(folder(), `${id}.origin`);

let currentId: string = randomUUID();
/** Writes and removals happen in the order in which they were asked for. */
const queue = new TaskQueue();

async function remove(id: string): Promise<null> {
  await Promise.all([designPath(id), originPath(id)].map((path) => rm(path, { force: true })));
  return null;
}

async function storedIds(): Promise<string[]> {
  const names = await readdir(folder()).catch(() => []);
  return names.map((name) => parse(name)).flatMap(({ name, ext }) => (ext === '.coaster' ? [name] : []));
}

async function store({ design, token }: RequestOf<'autosave'>): Promise<null> {
  if (!design) return remove(currentId);
  const text = await lanes.files.run('write', design);
  await inPlainWords(() => mkdir(folder(), { recursive: true }));
  await writeSafely(originPath(currentId), token === null ? '' : pathFor(token));
  await writeSafely(designPath(currentId), text);
  return null;
}

/** The write that has yet to begin. Edits that come faster than the disk share it, and only the newest is written. */
let waiting: { request: RequestOf<'autosave'>; done: Promise<null> } | null = null;

export function autosave(request: RequestOf<'autosave'>): Promise<null> {
  if (waiting) {
    waiting.request = request;
    return waiting.done;
  }
  const write = {
    request,
    done: queue.run((): Promise<null> => {
      if (waiting === write) waiting = null;
      return store(write.request);
    }),
  };
  waiting = write;
  return write.done;
}

async function readRecovery(id: string): Promise<Recovery> {
  const { design } = await lanes.files.run('read', { bytes: await readLimited(designPath(id)), fileName: id });
  const origin = await readFile(originPath(id), 'utf8').catch(() => '');
  return { id, design, file: origin ? refFor(origin) : null, savedAtMs: (await stat(designPath(id))).mtimeMs };
}

/**
 * What earlier pages left behind, newest first. A page asks once, as it starts, and autosaves under a new id
 * from then on, so that it cannot overwrite what it has yet to offer back. One that will not open is left alone.
 */
export function takeUpRecoveries(): Promise<Recovery[]> {
  // The new page's edits must not take the place of the old page's last.
  waiting = null;
  return queue.run(async () => {
    currentId = randomUUID();
    const results = await Promise.allSettled((await storedIds()).map(readRecovery));
    return results
      .flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
      .sort((a, b) => b.savedAtMs - a.savedAtMs);
  });
}

export function discardRecovery({ id }: RequestOf<'discardRecovery'>): Promise<null> {
  return queue.run(async () => ((await storedIds()).includes(id) ? remove(id) : null));
}
