import { InputError, messageOf } from '../shared/core';

const CAUSES: Record<string, string> = {
  NotFoundError: 'there is no such file any more',
  NotAllowedError: 'the browser was not allowed to use the file',
  NotReadableError: 'it has changed or moved since it was chosen. Open it again',
  NoModificationAllowedError: 'the file is read-only, or another program has it open',
  QuotaExceededError: 'there is no more room to store it',
  SecurityError: 'the browser’s settings do not allow it',
};

export const isFailure = (error: unknown, ...names: string[]): boolean =>
  error instanceof DOMException && names.includes(error.name);

/** Runs a job on a file or on the browser's storage, and restates any failure for the user. */
export async function inPlainWords<Value>(job: () => Promise<Value>): Promise<Value> {
  try {
    return await job();
  } catch (error) {
    throw new InputError((error instanceof DOMException && CAUSES[error.name]) || messageOf(error));
  }
}
