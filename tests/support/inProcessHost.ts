// The real gate, handlers, workers and jobs, over files in memory and with no threads.

import { dispatcherFor, resultOf, runJob, WorkerPool } from '../../shared/host';

function startThread(onMessage) {
  return {
    postMessage: (job) => Promise.resolve().then(async () => onMessage(await runJob(job, onMessage))),
    terminate: () => undefined,
  };
}

const bytesOf = (contents) => (typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);

/** Every save dialog is answered by `nameToSaveAs`, and every open dialog with the last design that was saved. */
function platformOver({ files = new Map(), nameToSaveAs = (_stem, extension) => `saved.${extension}` }, send) {
  const workers = new WorkerPool(startThread);
  const elements = new Map();
  const fileFor = (name) => ({
    ref: { token: name, name },
    isCopy: false,
    read: async () => files.get(name),
    readExisting: async (maxBytes) => files.get(name)?.subarray(0, maxBytes) ?? new Uint8Array(),
    readSiblings: async () => new Map(),
    write: async (contents) => void files.set(name, bytesOf(contents)),
    noteRecent: () => undefined,
  });
  const nothing = () => null;
  return {
    workers,
    send,
    fileFor,
    askWhatToOpen: async () => (files.has('saved.coaster') ? fileFor('saved.coaster') : null),
    askWhereToSave: async ({ extensions }, stem) => fileFor(nameToSaveAs(stem, extensions[0])),
    pdf: { showPrintDialog: async () => undefined },
    elementFolder: {
      place: () => 'memory',
      list: async () => [...elements.keys()],
      read: async (name) => elements.get(name),
      write: async (name, text) => void elements.set(name, bytesOf(text)),
      remove: async (name) => void elements.delete(name),
    },
    windowHandlers: {
      autosave: async ({ design }) => design && (await workers.run('write', design)) && null,
      recentFiles: () => [],
      holdFile: nothing,
      readAutosave: nothing,
      recoveries: () => [],
      discardRecovery: nothing,
      startupFile: nothing,
      showDocument: nothing,
      showMenus: nothing,
      setTheme: nothing,
      setFullScreen: nothing,
      closeWindow: nothing,
    },
  };
}

/** `onReply` hears every request's name and result. */
export function inProcessHost(onReply, disk = {}) {
  const listeners = [];
  const pending = new Set();
  const dispatch = dispatcherFor(platformOver(disk, (event) => listeners.map((listener) => listener(event))));
  return {
    async request(name, payload) {
      const reply = resultOf(() => dispatch(name, payload));
      pending.add(reply);
      onReply(name, await reply);
      pending.delete(reply);
      return reply;
    },
    onEvent: (listener) => listeners.push(listener),
    /** Until nothing is asked, and no answer has led to another question. */
    async idle() {
      do {
        await Promise.all(pending);
        await new Promise(setImmediate);
      } while (pending.size > 0);
    },
  };
}
