// The import that the worker is busy with: how far it has got, and the way to stop it.

import { create } from 'zustand';
import type { Progress } from '../../shared/core';
import type { Replies, RequestName, RequestOf } from '../../shared/host';
import { askHost, type HostResult } from './host';

export const useImportProgress = create<{ title: string | null; progress: Progress | null }>(() => ({
  title: null,
  progress: null,
}));

let latest = 0;

export function showProgress(progress: Progress): void {
  if (useImportProgress.getState().title !== null) useImportProgress.setState({ progress });
}

export const cancelImport = (): Promise<unknown> => askHost('cancelImport', null);

/** Asks the host for something that may take long, showing its progress. Null if the user cancels it. */
export async function requestImport<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
  title: string,
): Promise<HostResult<Replies[Name]> | null> {
  const serial = ++latest;
  useImportProgress.setState({ title, progress: null });
  const result = await askHost(name, request);
  if (serial === latest) useImportProgress.setState({ title: null, progress: null });
  return !result.ok && result.isCancelled ? null : result;
}
