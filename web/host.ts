// The browser's side of `Host` and `Platform`.
import { autosaveHandlers } from '../shared/host/autosaves';
import { type Platform, silent } from '../shared/host/platform';
import { dispatcherFor, resultOf } from '../shared/host/requests';
import type { Host, HostEvent } from '../shared/protocol';
import { AUTOSAVE_STORE } from './autosaveStore';
import { ELEMENT_FOLDER } from './elementFolder';
import { adoptDropped, askWhatToOpen, askWhereToSave, startWatchingDrops } from './fileDialogs';
import { takeHandedFile } from './handover';
import { fileFor, recentFiles } from './knownFiles';
import { lanes } from './lanes';
import { printHtml } from './printHtml';
import { setFullScreen, showDocument, watchFullScreen } from './tab';
import { keepForReload, restoreTabFile } from './tabFile';

const listeners: ((event: HostEvent) => void)[] = [];

function send(event: HostEvent): void {
  for (const listener of listeners) listener(event);
}

/** The page draws its own menus and theme, and cannot close its tab. */
const nothingToDo = (): null => null;

const autosaves = autosaveHandlers(AUTOSAVE_STORE, lanes);

const platform: Platform = {
  lanes,
  elementFolder: ELEMENT_FOLDER,
  send,
  fileFor,
  askWhatToOpen,
  askWhereToSave,
  keepForReload,

  async exportPdf(_choice, stem, writeHtml) {
    await printHtml(await writeHtml(), stem);
    return null;
  },

  windowHandlers: {
    ...autosaves,
    // A new page waits for this before it takes up what the last one had open.
    async recoveries(request) {
      const [recoveries] = await Promise.all([autosaves.recoveries(request), restoreTabFile()]);
      return recoveries;
    },
    recentFiles,
    startupFile: takeHandedFile,
    showDocument: silent(showDocument),
    setFullScreen: silent(setFullScreen),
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

lanes.edits.start();
// Save has to work even if the server has gone by then.
lanes.files.start();
startWatchingDrops();
watchFullScreen(() => send({ type: 'leftFullScreen' }));
