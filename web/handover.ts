// The file of `camelback open FILE`, which that command's server holds under a key.

import { InputError } from '../shared/core';
import type { FileRef } from '../shared/host';
import { HANDOVER } from '../shared/host';
import { adoptCopy } from './knownFiles';

export async function takeHandedFile(): Promise<FileRef | null> {
  const address = new URL(location.href);
  const key = address.searchParams.get(HANDOVER.parameter);
  if (!key || !HANDOVER.keyPattern.test(key)) return null;
  // The server's copy is the file as it was, which a reload or a bookmark must not bring back.
  address.searchParams.delete(HANDOVER.parameter);
  history.replaceState(null, '', address);

  const response = await fetch(HANDOVER.pathOf(key)).catch(() => null);
  const name = response?.headers.get(HANDOVER.nameHeader);
  if (!response?.ok || !name) throw new InputError('this address is from an earlier “camelback open”. Run it again');
  return adoptCopy(new File([await response.arrayBuffer()], decodeURIComponent(name))).ref;
}
