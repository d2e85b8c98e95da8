import { InputError, messageOf } from '../shared/core';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'that is a folder, not a file',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EIO: 'the disk failed, or is no longer connected',
  EBUSY: 'another program has the file open',
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? messageOf(error);

/** Runs a job on the disk, and restates any failure for the user. */
export async function inPlainWords<Value>(job: () => Promise<Value>): Promise<Value> {
  try {
    return await job();
  } catch (error) {
    throw new InputError(causeOf(error));
  }
}
