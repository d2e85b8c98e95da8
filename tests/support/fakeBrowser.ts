// The parts of a browser that the browser edition's platform uses: files, storage, locks and downloads.
import { resolveObjectURL } from 'node:buffer';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

/** As in a browser, what is written reaches the file only when its stream is closed. */
export class FakeFileHandle {
  /** What the user has allowed so far, and what they will answer when asked for more. */
  granted = new Set(['read']);
  answer = 'granted';
  asked: string[] = [];
  /** The name of the exception with which writing fails. */
  failure: string | null = null;

  /** `text` is null once the file has gone. */
  constructor(
    public name: string,
    public text: string | null = '',
  ) {}

  async queryPermission({ mode }) {
    return this.granted.has(mode) ? 'granted' : 'prompt';
  }

  async requestPermission({ mode }) {
    this.asked.push(mode);
    if (this.answer === 'granted') this.granted.add(mode);
    return this.answer;
  }

  async getFile() {
    if (this.text === null) throw new DOMException('', 'NotFoundError');
    return new File([this.text], this.name);
  }

  async createWritable() {
    const written: number[] = [];
    return {
      write: async ({ position, data }) => {
        if (this.failure) throw new DOMException('', this.failure);
        written.splice(position, data.length, ...data);
      },
      close: async () => {
        this.text = new TextDecoder().decode(Uint8Array.from(written));
      },
      abort: async () => undefined,
    };
  }

  async isSameEntry(other) {
    return other.name === this.name;
  }

  async remove() {
    this.text = null;
  }
}

/** A browser can store a file's handle, which Node's `structuredClone` would strip of its methods. */
function cloneKeepingHandles(value) {
  if (Array.isArray(value)) return value.map(cloneKeepingHandles);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, cloneKeepingHandles(each)]));
}

function fakeLocks(held: Set<{ name: string }>) {
  return {
    async request(name, _options, whileHeld) {
      const lock = { name };
      held.add(lock);
      await whileHeld();
      held.delete(lock);
    },
    query: async () => ({ held: [...held] }),
  };
}

function fakeChannels(open: Set<{ onmessage?(event): void }>) {
  return class {
    constructor() {
      open.add(this);
    }
    postMessage(data) {
      for (const other of open) if (other !== this) queueMicrotask(() => other.onmessage?.({ data }));
    }
    close() {
      open.delete(this);
    }
  };
}

/** A new browser, with empty storage. A page that came over plain http has no locks, and Firefox has no pickers. */
export function stubBrowser({ hasLocks = true, hasPickers = true } = {}) {
  const [locks, channels] = [new Set<{ name: string }>(), new Set<object>()];
  const downloads: { name: string; blob: Blob }[] = [];
  const picker = vi.fn();
  const link = () => ({
    click() {
      downloads.push({ name: this.download, blob: resolveObjectURL(this.href) });
    },
  });
  const globals = {
    indexedDB: new IDBFactory(),
    structuredClone: cloneKeepingHandles,
    navigator: hasLocks ? { locks: fakeLocks(locks) } : {},
    BroadcastChannel: fakeChannels(channels),
    document: { createElement: link },
    ...(hasPickers && { showSaveFilePicker: picker }),
  };
  for (const [name, value] of Object.entries({ ...globals, window: globals })) vi.stubGlobal(name, value);
  return {
    downloads,
    picker,
    /** Ends every tab with no chance to clear up, as a crash would. */
    closeTabs() {
      locks.clear();
      channels.clear();
    },
  };
}

/** Another copy of the page's modules, which shares only the browser with those before it. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import('../../web/autosaveStore')),
    ...(await import('../../web/fileDialogs')),
    ...(await import('../../web/knownFiles')),
    ...(await import('../../web/reloadStore')),
    ...(await import('../../web/tabFile')),
  };
}
