// On Windows a virus scanner, an indexer or a sync client opens each new file for a moment, and nothing else can then
// rename or remove it.
import { InputError } from '../shared/core';
import { codeOf } from './plainWords';

const IS_WINDOWS = process.platform === 'win32';
const LOCK_CODES = ['EPERM', 'EBUSY', ...(IS_WINDOWS ? ['EACCES'] : [])];
const RETRY_MS = 100;
const RETRIES = 20;

/** Tries a change to a file again for as long as such a lock may last. */
export async function waitingOutLocks(change: () => Promise<void>): Promise<void> {
  for (let retries = 0; ; retries++) {
    try {
      return await change();
    } catch (error) {
      if (!LOCK_CODES.includes(codeOf(error))) throw error;
      if (retries === RETRIES) {
        // Elsewhere EPERM is a lock only on a Windows share, and is also what a protected file gives.
        const isInDoubt = codeOf(error) === 'EPERM' && !IS_WINDOWS;
        throw new InputError(`another program has the file open${isInDoubt ? ', or the file is protected' : ''}`);
      }
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
