// The file of this tab's design, kept so that its token still leads to it after a reload.
import type { FileRef } from '../shared/host';
import { adopt, isKnown, originOf } from './knownFiles';
import { reloadStoreOf } from './reloadStore';

const handles = reloadStoreOf<FileSystemFileHandle | null>('tab-handles');
let heldToken: string | undefined;

export async function holdFile(file: FileRef | null): Promise<null> {
  const last = heldToken;
  heldToken = file?.token;
  if (file && isKnown(file.token)) await handles.keep(file.token, originOf(file.token).handle);
  else if (file) adopt({ name: file.name, handle: await handles.take(file.token) }, { token: file.token });
  if (last !== undefined && last !== heldToken) await handles.release(last);
  return null;
}
