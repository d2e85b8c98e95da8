import { rmSync } from 'node:fs';
import { access, constants, type FileHandle, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../shared/core';
import { waitingOutLocks } from './locks';
import { inPlainWords } from './plainWords';
import { newTempFileIn, removeAbandonedTempFiles } from './tempFiles';

/** A file that grows beside its destination, and takes its place only once it is whole. */
export class PartialFile {
  private constructor(
    private readonly handle: FileHandle,
    private readonly tempPath: string,
    private readonly path: string,
  ) {}

  static begin(chosenPath: string): Promise<PartialFile> {
    return inPlainWords(async () => {
      // A rename would replace a link, a device or a read-only file, none of which was meant.
      const path = await realpath(chosenPath).catch(() => chosenPath);
      const existing = await stat(path).catch(() => null);
      if (existing && !existing.isFile()) throw new InputError('that is not an ordinary file');
      if (existing) await access(path, constants.W_OK);
      await removeAbandonedTempFiles(dirname(path));
      const tempPath = newTempFileIn(dirname(path));
      const handle = await open(tempPath, 'wx', existing?.mode);
      // The old file's owner and permissions are kept where the user and the disk allow it.
      if (existing) await Promise.allSettled([handle.chown(existing.uid, existing.gid), handle.chmod(existing.mode)]);
      return new PartialFile(handle, tempPath, path);
    });
  }

  write(bytes: Uint8Array, position: number): Promise<void> {
    return inPlainWords(async () => {
      // A disk that is filling up first takes less than it is given, and only then refuses.
      for (let done = 0; done < bytes.length; ) {
        done += (await this.handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
      }
    });
  }

  finish(): Promise<void> {
    return inPlainWords(async () => {
      await this.handle.sync();
      await this.handle.close();
      await waitingOutLocks(() => rename(this.tempPath, this.path));
    });
  }

  async discard(): Promise<void> {
    await this.handle.close().finally(() => rm(this.tempPath, { force: true }));
  }

  /** For when the app is about to end, and cannot wait. */
  discardNow(): void {
    rmSync(this.tempPath, { force: true });
    void this.handle.close();
  }
}
