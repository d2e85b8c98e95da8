// The design that this tab last opened or saved, kept so that its token still leads to it after a reload.
import { z } from 'zod';
import type { Design } from '../shared/design/design';
import { MAX_RECENT_FILES } from '../shared/limits';
import type { FileRef } from '../shared/protocol';
import { copyAccess, handleAccess } from './fileAccess';
import { adopt, originOf } from './knownFiles';
import { lanes } from './lanes';
import { shelfOf } from './storage';

/** In the session's storage, so that no copy of saved work outlives the tab. */
const KEY = 'tab-file';
const keptSchema = z.object({ token: z.string(), name: z.string(), text: z.string().optional() });
type Kept = z.infer<typeof keptSchema>;

/** Only IndexedDB can hold a handle. Every tab shares the list, which has the newest first. */
const HANDLES_KEY = 'handles';
const shelf = shelfOf<{ token: string; handle: FileSystemFileHandle }[]>('tab-files');
const keptHandles = (): ReturnType<typeof shelf.get> => shelf.get(HANDLES_KEY).catch(() => []);

function readKept(): Kept | null {
  try {
    return keptSchema.parse(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return null;
  }
}

const writeKept = (kept: Kept): void => sessionStorage.setItem(KEY, JSON.stringify(kept));

/** It never fails an Open or a Save. Of a design too large for the storage, only the way to its file is kept. */
export async function keepForReload({ token, name }: FileRef, design: Design): Promise<void> {
  try {
    writeKept({ token, name });
    const { handle } = originOf(token);
    if (handle) {
      const others = (await keptHandles()).filter((other) => other.token !== token);
      await shelf.set(HANDLES_KEY, [{ token, handle }, ...others].slice(0, MAX_RECENT_FILES));
    }
    writeKept({ token, name, text: await lanes.files.run('write', design) });
  } catch {
    // The next page then asks for the file again.
  }
}

/** The copy stands in for a file that was downloaded, or that the browser will not show again without a click. */
export async function restoreTabFile(): Promise<void> {
  const kept = readKept();
  if (!kept) return;
  const { token, name, text } = kept;
  const handle = (await keptHandles()).find((other) => other.token === token)?.handle ?? null;
  const access = handle ? handleAccess(handle) : copyAccess(name, null);
  const readFileOrCopy = (): Promise<Uint8Array> => access.read().catch(() => new TextEncoder().encode(text));
  adopt({ name, handle }, text === undefined ? access : { ...access, read: readFileOrCopy }, token);
}
