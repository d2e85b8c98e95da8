import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Host, HostEvent } from '../shared/host';
import { CHANNELS } from './channels';

const host: Host = {
  request: (name, request) => ipcRenderer.invoke(CHANNELS.request, name, request),
  // A File that the page made itself has no path, so the page cannot name one this way.
  adoptDroppedFile: (file) => ipcRenderer.invoke(CHANNELS.droppedFile, webUtils.getPathForFile(file)),
  onEvent(listener) {
    ipcRenderer.on(CHANNELS.event, (_event, message: HostEvent) => listener(message));
  },
};

contextBridge.exposeInMainWorld('camelback', host);
