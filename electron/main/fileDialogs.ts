import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { ChosenFile, FileChoice } from '../../shared/host';
import { diskFile } from './diskFile';
import { readSettings } from './settings';

function usualFolder(): string {
  const [latest] = readSettings().recentPaths;
  return latest ? dirname(latest) : app.getPath('documents');
}

export async function askWhereToSave(
  window: BrowserWindow,
  { title, ...filter }: FileChoice,
  stem: string,
): Promise<ChosenFile | null> {
  const extension = `.${filter.extensions[0]}`;
  const defaultPath = join(usualFolder(), stem + extension);
  const { canceled, filePath } = await dialog.showSaveDialog(window, { title, defaultPath, filters: [filter] });
  if (canceled || !filePath) return null;
  if (extname(filePath).toLowerCase() === extension) return diskFile(filePath);

  // Linux dialogs add no extension, and so have not asked about the file that the full name may hit.
  const path = filePath + extension;
  if (!existsSync(path)) return diskFile(path);
  const message = `${basename(path)} already exists. Replace it?`;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message,
    buttons: ['Cancel', 'Replace'],
    cancelId: 0,
  });
  return response === 1 ? diskFile(path) : null;
}

export async function askWhatToOpen(
  window: BrowserWindow,
  { title, ...filter }: FileChoice,
): Promise<ChosenFile | null> {
  const options = { title, defaultPath: usualFolder(), filters: [filter, { name: 'All files', extensions: ['*'] }] };
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...options, properties: ['openFile'] });
  return canceled || filePaths.length === 0 ? null : diskFile(filePaths[0]);
}
