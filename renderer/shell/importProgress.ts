// The import that the worker is busy with: how far it has got, and the way to stop it.
import { create } from 'zustand';
import type { Progress } from '../../shared/progress';
import { CANCELLED, type Replies, type RequestName, type RequestOf, type Result } from '../../shared/protocol';
import { host } from '../host';

export const useImportProgress = create<{ title: string | null; progress: Progress | null }>(() => ({
  title: null,
  progress: null,
}));

let latest = 0;

export function showProgress(progress: Progress): void {
  if (useImportProgress.getState().title !== null) useImportProgress.setState({ progress });
}

export const cancelImport = (): Promise<unknown> => host().request('cancelImport', null);

/** Asks the host for something that may take long, showing its progress. Null if the user cancels it. */
export async function requestImport<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
  title: string,
): Promise<Result<Replies[Name]> | null> {
  const serial = ++latest;
  useImportProgress.setState({ title, progress: null });
  const result = await host().request(name, request);
  if (serial === latest) useImportProgress.setState({ title: null, progress: null });
  // The message may have gained a file's name on its way.
  return !result.ok && result.message.endsWith(CANCELLED) ? null : result;
}
