// The one gate for messages from the page: it checks the sender and the payload, then answers with a Result.

import { isAbsolute } from 'node:path';
import { type IpcMainInvokeEvent, ipcMain, nativeTheme } from 'electron';
import { InputError, messageOf } from '../../shared/errors';
import { type FileRef, PLAIN_CSV, REQUESTS, type RequestName, type Result } from '../../shared/protocol';
import { CHANNELS } from '../channels';
import { isAppUrl } from './appScheme';
import type { AppWindow } from './appWindow';
import { articleHandlers } from './articles';
import { autosave, discardRecovery, takeUpRecoveries } from './autosave';
import { openDocument, saveDocument } from './documents';
import { ELEMENT_HANDLERS } from './elements';
import type { Handlers } from './handlers';
import { recentFiles, refFor } from './knownFiles';
import { lanes } from './lanes';
import { beginMedia, discardMedia, finishMedia, writeMedia } from './mediaExports';
import { showMenus } from './menus';
import { recordingHandlers } from './recordings';
import { exportReport } from './reportExports';
import { trackFileHandlers } from './trackFiles';

/** A handler that has nothing to say in reply. */
const silent =
  <Request>(action: (request: Request) => unknown) =>
  (request: Request): null => {
    action(request);
    return null;
  };

function handlersFor(window: AppWindow, takeStartupFile: () => FileRef | null): Handlers {
  return {
    ride: (request) => lanes.edits.run('ride', request),
    details: (request) => lanes.analysis.run('details', request),
    reviewCases: (request) => lanes.reports.run('reviewCases', request),
    reviewCase: (request) => lanes.reports.run('reviewCase', request),
    assist: (request) => lanes.aids.run('assist', request),
    measure: (request) => lanes.aids.run('measure', request),
    solve: (request) => lanes.aids.run('solve', request),
    cure: (request) => lanes.analysis.run('cure', request),
    ghost: (request) => lanes.aids.run('ghost', request),
    pictures: () => lanes.aids.run('pictures', null),
    open: (request) => openDocument(window, request),
    openBundled: async ({ text }) => (await lanes.edits.run('read', { bytes: Buffer.from(text), fileName: '' })).design,
    save: (request) => saveDocument(window.browser, request),
    exportCsv: (request) => exportReport(window.browser, { ...request, ...PLAIN_CSV }),
    exportReport: (request) => exportReport(window.browser, request),
    beginMedia: (request) => beginMedia(window.browser, request),
    writeMedia,
    finishMedia,
    discardMedia,
    recentFiles,
    autosave,
    recoveries: takeUpRecoveries,
    discardRecovery,
    startupFile: takeStartupFile,
    showDocument: silent((request) => window.showDocument(request)),
    showMenus: silent((menus) => showMenus(menus, (commandId) => window.send({ type: 'command', commandId }))),
    setTheme: silent((theme) => {
      nativeTheme.themeSource = theme;
    }),
    setFullScreen: silent((isFullScreen) => window.browser.setFullScreen(isFullScreen)),
    closeWindow: silent(() => window.closeWithoutAsking()),
    cancelImport: silent(() => lanes.imports.cancel()),
    beginExploring: (request) => lanes.explore.run('beginExploring', request),
    explore: (request) => lanes.explore.run('explore', request),
    // Ending the thread gives back all its memory.
    endExploring: silent(() => lanes.explore.cancel()),
    ...ELEMENT_HANDLERS,
    ...trackFileHandlers(window),
    ...recordingHandlers(window),
    ...articleHandlers(window),
  };
}

async function answer(event: IpcMainInvokeEvent, work: () => unknown): Promise<Result<unknown>> {
  try {
    const frame = event.senderFrame;
    if (!frame || frame.parent || !isAppUrl(frame.url)) throw new InputError('the request did not come from the app');
    return { ok: true, value: await work() };
  } catch (error) {
    if (!(error instanceof InputError)) console.error(error);
    return { ok: false, message: messageOf(error) };
  }
}

export function answerRequests(window: AppWindow, takeStartupFile: () => FileRef | null): void {
  const handlers = handlersFor(window, takeStartupFile);
  const dispatch = (name: unknown, payload: unknown): unknown => {
    if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name)) throw new InputError('there is no such request');
    const request = REQUESTS[name as RequestName].safeParse(payload);
    if (!request.success) throw new InputError(`the ${name} request is malformed`);
    return handlers[name as RequestName](request.data as never);
  };
  ipcMain.handle(CHANNELS.request, (event, name, payload) => answer(event, () => dispatch(name, payload)));
  ipcMain.handle(CHANNELS.droppedFile, (event, path) =>
    answer(event, () => {
      if (typeof path !== 'string' || !isAbsolute(path)) throw new InputError('what was dropped is not a file on disk');
      return refFor(path);
    }),
  );
}
