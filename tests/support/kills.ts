// What the tests that kill a process in the middle of a save have in common.
import { readdirSync, watch } from 'node:fs';

const isSibling = (name) => name.endsWith('.part');

/** The unfinished files in a folder. One that is new after a kill shows that the kill came inside the write. */
export const siblingsIn = (folder) => readdirSync(folder).filter(isSibling);

/** Resolves when a save creates its sibling, which is the first thing that it writes. */
export function writeBegins(folder) {
  const known = siblingsIn(folder);
  return new Promise((resolve) => {
    const watcher = watch(folder, (_event, name) => {
      if (!isSibling(name) || known.includes(name)) return;
      watcher.close();
      resolve(name);
    });
  });
}

/** A timer cannot wait for a part of a millisecond. */
export function pause(durationMs) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, durationMs);
}
