// Unsaved work is kept in a place of the app's own, never over the user's file.

import { messageOf, TaskQueue } from '../../core';
import type { DesignFile } from '../protocol/files';
import type { Recovery, WindowHandlers, WindowRequest } from '../protocol/window';
import type { WorkerPool } from '../workers/WorkerPool';

interface StoredAutosave {
  bytes: Uint8Array;
  /** The file that the work came from. */
  file: DesignFile | null;
  savedAtMs: number;
  /** Where it is kept, in words for the user. */
  place: string;
}

/** Each page autosaves under an id of its own. */
export interface AutosaveStore {
  /** Those that no other open page is autosaving under. */
  abandonedIds(): Promise<string[]>;
  write(id: string, text: string, file: DesignFile | null): Promise<void>;
  read(id: string): Promise<StoredAutosave>;
  remove(id: string): Promise<void>;
}

export function autosaveHandlers(
  store: AutosaveStore,
  workers: WorkerPool,
): WindowHandlers<'autosave' | 'readAutosave' | 'recoveries' | 'discardRecovery'> {
  /** Writes and removals happen in the order in which they were asked for. */
  const queue = new TaskQueue();
  /** The write that has yet to begin. Edits that come faster than the store share it, and only the newest is written. */
  let waiting: { request: WindowRequest<'autosave'>; done: Promise<null> } | null = null;

  async function keep({ id, design, file }: WindowRequest<'autosave'>): Promise<null> {
    if (design) await store.write(id, await workers.run('write', design), file);
    else await store.remove(id);
    return null;
  }

  /** Null if there is none. One that will not open is left alone, and says why. */
  async function readRecovery(id: string): Promise<Recovery | null> {
    const stored = await store.read(id).catch(() => null);
    if (!stored) return null;
    const { bytes, place, ...known } = stored;
    try {
      const { design } = await workers.run('read', { bytes, fileName: id });
      return { id, ...known, design };
    } catch (error) {
      return { id, ...known, design: null, problem: `${place}: ${messageOf(error)}` };
    }
  }

  return {
    autosave(request) {
      // A new page's edits must not take the place of the old page's last.
      if (waiting?.request.id === request.id) {
        waiting.request = request;
        return waiting.done;
      }
      const write = {
        request,
        done: queue.run((): Promise<null> => {
          if (waiting === write) waiting = null;
          return keep(write.request);
        }),
      };
      waiting = write;
      return write.done;
    },

    readAutosave: ({ id }) => queue.run(() => readRecovery(id)),

    recoveries: ({ ownId }) =>
      queue.run(async () => {
        const ids = (await store.abandonedIds()).filter((id) => id !== ownId);
        const found = await Promise.all(ids.map(readRecovery));
        return found.filter((recovery) => recovery !== null).sort((a, b) => b.savedAtMs - a.savedAtMs);
      }),

    discardRecovery: ({ id }) =>
      queue.run(async () => {
        if ((await store.abandonedIds()).includes(id)) await store.remove(id);
        return null;
      }),
  };
}
