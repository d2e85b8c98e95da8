// Each tab autosaves under an id of its own, and is offered only what closed tabs left behind.
import type { AutosaveStore } from '../shared/host';
import { adopt, type Origin, originOf } from './knownFiles';
import { claim, unclaimed } from './openTabs';
import { storeOf } from './storage';

interface Autosave {
  text: string;
  origin: Origin | null;
  /** Of the origin, as the work last read or wrote it. */
  fingerprint?: string | null;
  savedAtMs: number;
}

const autosaves = storeOf<Autosave>('autosaves');

export const AUTOSAVE_STORE: AutosaveStore = {
  abandonedIds: async () => unclaimed(await autosaves.keys()),
  write(id, text, file) {
    claim(id);
    const origin = file && originOf(file.token);
    return autosaves.set(id, { text, origin, fingerprint: file?.fingerprint, savedAtMs: Date.now() });
  },
  async read(id) {
    const { text, origin, fingerprint = null, savedAtMs } = await autosaves.get(id);
    const file = origin && { ...adopt(origin).ref, fingerprint };
    return { bytes: new TextEncoder().encode(text), file, savedAtMs, place: 'In this browser’s storage' };
  },
  remove: autosaves.remove,
};
