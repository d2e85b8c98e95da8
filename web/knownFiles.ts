// The files that the user has chosen in this tab, by token, and those that the browser lets it remember.
import { InputError, MAX_RECENT_FILES } from '../shared/core';
import type { ChosenFile, RecentFile } from '../shared/host';
import { randomId } from '../shared/host';
import { copyAccess, type FileAccess, handleAccess } from './fileAccess';
import { storeOf } from './storage';

/** All that can be stored of where a file is. With no handle, it can only be saved afresh. */
export interface Origin {
  name: string;
  handle: FileSystemFileHandle | null;
}

const RECENT_KEY = 'handles';
const recent = storeOf<FileSystemFileHandle[]>('recent-files');
const known = new Map<string, { origin: Origin; file: ChosenFile }>();

const recentHandles = (): Promise<FileSystemFileHandle[]> => recent.get(RECENT_KEY).catch(() => []);

/** Losing the list costs nothing, so a failure here does not fail an Open or a Save. */
async function noteRecent(handle: FileSystemFileHandle): Promise<void> {
  const others = [];
  for (const other of await recentHandles()) {
    if (!(await other.isSameEntry(handle).catch(() => true))) others.push(other);
  }
  await recent.set(RECENT_KEY, [handle, ...others].slice(0, MAX_RECENT_FILES)).catch(() => undefined);
}

export function adopt(origin: Origin, given: { access?: FileAccess; token?: string } = {}): ChosenFile {
  const { name, handle } = origin;
  const file: ChosenFile = {
    ...(given.access ?? (handle ? handleAccess(handle) : copyAccess(name, null))),
    ref: { token: given.token ?? randomId(), name },
    // A browser shows a page nothing but the file that was chosen.
    readSiblings: async () => new Map(),
    noteRecent: async () => void (handle && (await noteRecent(handle))),
  };
  known.set(file.ref.token, { origin, file });
  return file;
}

export const adoptHandle = (handle: FileSystemFileHandle): ChosenFile => adopt({ name: handle.name, handle });

export const adoptCopy = (file: File): ChosenFile =>
  adopt({ name: file.name, handle: null }, { access: copyAccess(file.name, file) });

function entryOf(token: string): { origin: Origin; file: ChosenFile } {
  const entry = known.get(token);
  if (!entry) throw new InputError('that file was not chosen in this window');
  return entry;
}

export const isKnown = (token: string): boolean => known.has(token);

export const fileFor = (token: string): ChosenFile => entryOf(token).file;

export const originOf = (token: string): Origin => entryOf(token).origin;

/** A browser does not tell where a file is. */
export async function recentFiles(): Promise<RecentFile[]> {
  return (await recentHandles()).map((handle) => ({ ...adoptHandle(handle).ref, folder: '' }));
}
