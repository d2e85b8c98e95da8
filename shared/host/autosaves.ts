// Unsaved work is kept in a place of the app's own, never over the user's file.
import type { FileRef, Recovery, RequestOf } from '../protocol';
import { TaskQueue } from '../taskQueue';
import type { Lanes } from './lanes';
import type { Handlers } from './platform';

export interface AutosaveStore {
  /** An id for a new page to autosave under. */
  newId(): string;
  /** Those that no other open page is autosaving under. */
  abandonedIds(): Promise<string[]>;
  /** The token is that of the file which the work came from. */
  write(id: string, text: string, token: string | null): Promise<void>;
  read(id: string): Promise<{ bytes: Uint8Array; file: FileRef | null; savedAtMs: number }>;
  remove(id: string): Promise<void>;
}

export function autosaveHandlers(
  store: AutosaveStore,
  lanes: Lanes,
): Handlers<'autosave' | 'recoveries' | 'discardRecovery'> {
  let currentId: string | null = null;
  /** Writes and removals happen in the order in which they were asked for. */
  const queue = new TaskQueue();
  /** The write that has yet to begin. Edits that come faster than the store share it, and only the newest is written. */
  let waiting: { request: RequestOf<'autosave'>; done: Promise<null> } | null = null;

  async function keep({ design, token }: RequestOf<'autosave'>): Promise<null> {
    currentId ??= store.newId();
    if (design) await store.write(currentId, await lanes.files.run('write', design), token);
    else await store.remove(currentId);
    return null;
  }

  async function readRecovery(id: string): Promise<Recovery> {
    const { bytes, file, savedAtMs } = await store.read(id);
    const { design } = await lanes.files.run('read', { bytes, fileName: id });
    return { id, design, file, savedAtMs };
  }

  return {
    autosave(request) {
      if (waiting) {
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

    // What earlier pages left behind, newest first. A page asks once, as it starts, and autosaves under a new id
    // from then on, so that it cannot overwrite what it has yet to offer back. One that will not open is left alone.
    recoveries() {
      // The new page's edits must not take the place of the old page's last.
      waiting = null;
      return queue.run(async () => {
        currentId = null;
        const results = await Promise.allSettled((await store.abandonedIds()).map(readRecovery));
        return results
          .flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
          .sort((a, b) => b.savedAtMs - a.savedAtMs);
      });
    },

    discardRecovery: ({ id }) =>
      queue.run(async () => {
        if ((await store.abandonedIds()).includes(id)) await store.remove(id);
        return null;
      }),
  };
}
