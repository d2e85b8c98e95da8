// The page never sees or supplies a path. It gets a token for each file that the user has chosen.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError, MAX_RECENT_FILES } from '../../shared/core';
import type { FileRef, RecentFile } from '../../shared/host';
import { readSettings, updateSettings } from './settings';

const tokensByPath = new Map<string, string>();

export function refFor(path: string): FileRef {
  const token = tokensByPath.get(path) ?? randomUUID();
  tokensByPath.set(path, token);
  return { token, name: basename(path) };
}

export function pathFor(token: string): string {
  for (const [path, known] of tokensByPath) if (known === token) return path;
  throw new InputError('that file was not chosen in this window');
}

export function noteRecent(path: string): void {
  const others = readSettings().recentPaths.filter((other) => other !== path);
  updateSettings({ recentPaths: [path, ...others].slice(0, MAX_RECENT_FILES) });
}

export function recentFiles(): RecentFile[] {
  const paths = readSettings().recentPaths.filter((path) => existsSync(path));
  return paths.map((path) => ({ ...refFor(path), folder: dirname(path) }));
}
