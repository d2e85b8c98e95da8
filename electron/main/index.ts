import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, Menu } from 'electron';
import type { FileRef } from '../../shared/host';
import { registerAppScheme, serveAppFrom } from './appScheme';
import { AppWindow } from './appWindow';
import { allowSoftwareGraphics } from './graphics';
import { refFor } from './knownFiles';
import { answerRequests } from './requests';
import { lockDown, stayOffline } from './security';
import { warmUpWorkers } from './warmUp';

let window: AppWindow | null = null;
/** A file to open, held until the page has started and asks for it. */
let startupFile: FileRef | null = null;
let hasPageStarted = false;

function requestOpen(path: string | undefined): void {
  if (!path) return;
  if (hasPageStarted) window?.send({ type: 'openRequested', file: refFor(path) });
  else startupFile = refFor(path);
}

function takeStartupFile(): FileRef | null {
  const file = startupFile;
  startupFile = null;
  hasPageStarted = true;
  return file;
}

/** The last argument, unless it is a switch or the app's own folder. */
function fileAmong(argv: string[], folder: string): string | undefined {
  const last = argv.slice(1).at(-1);
  if (!last || last.startsWith('-')) return undefined;
  // Some file managers give a URL.
  const path = last.startsWith('file:///') ? fileURLToPath(last) : resolve(folder, last);
  return existsSync(path) && statSync(path).isDirectory() ? undefined : path;
}

function start(): void {
  void warmUpWorkers();
  Menu.setApplicationMenu(null);
  lockDown();
  serveAppFrom(join(import.meta.dirname, '../renderer'));
  window = new AppWindow();
  answerRequests(window, takeStartupFile);
}

allowSoftwareGraphics();
registerAppScheme();
stayOffline();

// A second instance would mistake this one's autosave for the remains of a crash.
if (app.requestSingleInstanceLock()) {
  requestOpen(fileAmong(process.argv, process.cwd()));
  app.on('second-instance', (_event, argv, folder) => {
    window?.browser.show();
    requestOpen(fileAmong(argv, folder));
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    requestOpen(path);
  });
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(start);
} else {
  app.quit();
}
