// Open and Save: dialogs and disk here, parsing and writing in the worker.
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { Design } from '../../shared/design/design';
import { blaming } from '../../shared/errors';
import type { FileRef, OpenedDocument, RequestOf } from '../../shared/protocol';
import { readLimited, writeSafely } from '../files';
import type { AppWindow } from './appWindow';
import { noteRecent, pathFor, refFor } from './knownFiles';
import { lanes } from './lanes';
import { readSettings } from './settings';

const DESIGN_FILTER: FileFilter = { name: 'Camelback design', extensions: ['coaster'] };
const TRACK_EXTENSIONS = ['csv', 'tsv', 'txt', 'nl2elem', 'fvd', 'bak', 'sp', 'xyz'];
const WANTED = {
  any: { title: 'Open', name: 'Designs, tracks and recordings', extensions: ['coaster', ...TRACK_EXTENSIONS, 'zip'] },
  track: { title: 'Import Track', name: 'NoLimits 2, FVD++ and lists of points', extensions: TRACK_EXTENSIONS },
  model: { title: 'Add Scenery', name: 'glTF models', extensions: ['glb', 'gltf'] },
};

function usualFolder(): string {
  const [latest] = readSettings().recentPaths;
  return latest ? dirname(latest) : app.getPath('documents');
}

export function fileStemOf({ name }: Pick<Design, 'name'>): string {
  return (
    String(name)
      .replace(/[\p{Cc}<>:"/\\|?*]/gu, ' ')
      .replace(/^[. ]+/, '')
      .trim()
      .slice(0, 80) || 'Coaster'
  );
}

export async function askWhereToSave(
  window: BrowserWindow,
  title: string,
  stem: string,
  filter: FileFilter,
): Promise<string | null> {
  const extension = `.${filter.extensions[0]}`;
  const defaultPath = join(usualFolder(), stem + extension);
  const { canceled, filePath } = await dialog.showSaveDialog(window, { title, defaultPath, filters: [filter] });
  if (canceled || !filePath) return null;
  if (extname(filePath).toLowerCase() === extension) return filePath;

  // Linux dialogs add no extension, and so have not asked about the file that the full name may hit.
  const path = filePath + extension;
  if (!existsSync(path)) return path;
  const message = `${basename(path)} already exists. Replace it?`;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message,
    buttons: ['Cancel', 'Replace'],
    cancelId: 0,
  });
  return response === 1 ? path : null;
}

export async function askWhatToOpen(
  window: BrowserWindow,
  wanted: keyof typeof WANTED = 'any',
): Promise<string | undefined> {
  const { title, ...filter } = WANTED[wanted];
  const options = { title, defaultPath: usualFolder(), filters: [filter, { name: 'All files', extensions: ['*'] }] };
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...options, properties: ['openFile'] });
  return canceled ? undefined : filePaths[0];
}

export async function openDocument(window: AppWindow, { token }: RequestOf<'open'>): Promise<OpenedDocument | null> {
  const path = token === null ? await askWhatToOpen(window.browser) : pathFor(token);
  if (!path) return null;
  const fileName = basename(path);
  const opened = await blaming(fileName, async () =>
    lanes.files.run('read', { bytes: await readLimited(path), fileName }),
  );
  noteRecent(path);
  return { ...opened, file: refFor(path) };
}

export async function saveDocument(
  window: BrowserWindow,
  { design, token }: RequestOf<'save'>,
): Promise<FileRef | null> {
  const path =
    token === null ? await askWhereToSave(window, 'Save As', fileStemOf(design), DESIGN_FILTER) : pathFor(token);
  if (!path) return null;
  await blaming(basename(path), async () => writeSafely(path, await lanes.files.run('write', design)));
  noteRecent(path);
  return refFor(path);
}
