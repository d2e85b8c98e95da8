// The hidden files that a save writes and then renames. A process that is killed leaves its own behind, for a later save to remove.
import { createHash, randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';

/** A folder may be shared with other machines, whose process ids mean nothing here. */
const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const TEMP_NAME = /^\.camelback-(?:(?<machine>[\da-f]{8})-(?<pid>\d+)-)?[\da-f-]{36}\.part$/;
/** No export goes this long without writing. */
const ABANDONED_AFTER_MS = 24 * 3600 * 1000;

export const newTempFileIn = (folder: string): string =>
  join(folder, `.camelback-${MACHINE}-${process.pid}-${randomUUID()}.part`);

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 sends nothing, and only tests whether the process exists.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

async function removeIfAbandoned(folder: string, name: string): Promise<void> {
  const { machine, pid } = TEMP_NAME.exec(name)?.groups ?? {};
  const path = join(folder, name);
  const isOrphan = machine === MACHINE && hasEnded(Number(pid));
  if (isOrphan || Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path);
}

/** Never fails: a save does not depend on it. */
export async function removeAbandonedTempFiles(folder: string): Promise<void> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => TEMP_NAME.test(name));
  await Promise.allSettled(names.map((name) => removeIfAbandoned(folder, name)));
}
