// Messages from the page enter here. Their sender is checked first, and then their payload by the shared gate.
import { isAbsolute } from 'node:path';
import { type IpcMainInvokeEvent, ipcMain } from 'electron';
import { InputError } from '../../shared/core';
import type { FileRef, Result } from '../../shared/host';
import { dispatcherFor, resultOf } from '../../shared/host';
import { CHANNELS } from '../channels';
import { isAppUrl } from './appScheme';
import type { AppWindow } from './appWindow';
import { refFor } from './knownFiles';
import { desktopPlatform } from './platform';

function answer(event: IpcMainInvokeEvent, work: () => unknown): Promise<Result<unknown>> {
  return resultOf(() => {
    const frame = event.senderFrame;
    if (!frame || frame.parent || !isAppUrl(frame.url)) throw new InputError('the request did not come from the app');
    return work();
  });
}

export function answerRequests(window: AppWindow, takeStartupFile: () => FileRef | null): void {
  const dispatch = dispatcherFor(desktopPlatform(window, takeStartupFile));
  ipcMain.handle(CHANNELS.request, (event, name, payload) => answer(event, () => dispatch(name, payload)));
  ipcMain.handle(CHANNELS.droppedFile, (event, path) =>
    answer(event, () => {
      if (typeof path !== 'string' || !isAbsolute(path)) throw new InputError('what was dropped is not a file on disk');
      return refFor(path);
    }),
  );
}
