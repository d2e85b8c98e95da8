// What lies at a path that a command is about to write to.
import { type BigIntStats, fstatSync, realpathSync, statSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { readExisting } from '../../disk/files';
import { inPlainWords } from '../../disk/plainWords';
import { HEAD_BYTES, InputError } from '../../shared/core';
import { checkReplaceable, type ExistingFile, type ExportKind, kindOfExisting } from '../../shared/formats';

const identityIn = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

function existingIdentityOf(path: string): string | null {
  try {
    const stats = statSync(path, { bigint: true });
    // Some network disks have no inode numbers.
    return stats.ino === 0n ? realpathSync.native(path) : identityIn(stats);
  } catch {
    return null;
  }
}

/** Windows and macOS ignore case and Unicode form in file names. */
function spellingOf(name: string): string {
  return ['win32', 'darwin'].includes(process.platform) ? name.normalize().toLowerCase() : name;
}

/** The same for all paths to one file, through any link, and whether the file is there yet or not. */
export function identityOf(path: string): string {
  const folder = dirname(path);
  return existingIdentityOf(path) ?? (folder === path ? path : `${identityOf(folder)}/${spellingOf(basename(path))}`);
}

/** Null unless the shell has sent standard output to a file or a pipe. */
export function identityOfStandardOutput(): string | null {
  const stats = fstatSync(process.stdout.fd, { bigint: true });
  return stats.isFile() || stats.isFIFO() ? identityIn(stats) : null;
}

/** Refuses to let an export replace someone's work of another kind, and otherwise says what it would replace. */
export async function checkOverwrite(path: string, exported: ExportKind): Promise<ExistingFile> {
  const existing = kindOfExisting(await readExisting(path, HEAD_BYTES), basename(path));
  checkReplaceable(existing, exported);
  return existing;
}

/** Fails as writing the file would, as far as that can be told without writing. */
export function checkAccess(path: string): Promise<void> {
  return inPlainWords(async () => {
    const existing = await stat(path).catch(() => null);
    if (existing?.isDirectory() || path.endsWith('/')) throw new InputError('that is a folder, not a file');
    await access(existing ? path : `${dirname(path)}/`, constants.W_OK);
  });
}
