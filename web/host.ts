// The browser's side of `Host` and `Platform`.

import type { Host, HostEvent } from '../shared/host';
import { autosaveHandlers, dispatcherFor, type Platform, replyingNull, resultOf } from '../shared/host';
import { AUTOSAVE_STORE } from './autosaveStore';
import { ELEMENT_FOLDER } from './elementFolder';
import { adoptDropped, askWhatToOpen, askWhereToSave, newDownload, startWatchingDrops } from './fileDialogs';
import { takeHandedFile } from './handover';
import { fileFor, recentFiles } from './knownFiles';
import { printHtml } from './printHtml';
import { reloadStoreOf } from './reloadStore';
import { setFullScreen, showDocument, watchFullScreen } from './tab';
import { holdFile } from './tabFile';
import { workers } from './workers';

const listeners: ((event: HostEvent) => void)[] = [];

function send(event: HostEvent): void {
  for (const listener of listeners) listener(event);
}

/** The page draws its own menus and theme, and cannot close its tab. */
const nothingToDo = (): null => null;

const platform: Platform = {
  workers,
  elementFolder: ELEMENT_FOLDER,
  send,
  fileFor,
  askWhatToOpen,
  askWhereToSave,
  newDownload,
  recordingStore: reloadStoreOf('recordings'),
  pdf: { showPrintDialog: printHtml },

  windowHandlers: {
    ...autosaveHandlers(AUTOSAVE_STORE, workers),
    holdFile,
    recentFiles,
    startupFile: takeHandedFile,
    showDocument: replyingNull(showDocument),
    setFullScreen: replyingNull(setFullScreen),
    showMenus: nothingToDo,
    setTheme: nothingToDo,
    closeWindow: nothingToDo,
  },
};

const dispatch = dispatcherFor(platform);

window.camelback = {
  request: ((name, request) => resultOf(() => dispatch(name, request))) as Host['request'],
  adoptDroppedFile: (file) => resultOf(async () => (await adoptDropped(file)).ref),
  onEvent: (listener) => void listeners.push(listener),
};

workers.start('edits');
// Save has to work even if the server has gone by then.
workers.start('files');
startWatchingDrops();
watchFullScreen(() => send({ type: 'leftFullScreen' }));
