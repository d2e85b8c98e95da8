// Each tab autosaves under an id of its own, and is offered only what closed tabs left behind.
import type { AutosaveStore } from '../shared/host/autosaves';
import { randomId } from '../shared/host/randomId';
import { adopt, type Origin, originOf } from './knownFiles';
import { claim, unclaimed } from './openTabs';
import { shelfOf } from './storage';

const autosaves = shelfOf<{ text: string; origin: Origin | null; savedAtMs: number }>('autosaves');

export const AUTOSAVE_STORE: AutosaveStore = {
  newId() {
    const id = randomId();
    claim(id);
    return id;
  },
  abandonedIds: async () => unclaimed(await autosaves.keys()),
  write: (id, text, token) =>
    autosaves.set(id, { text, origin: token === null ? null : originOf(token), savedAtMs: Date.now() }),
  async read(id) {
    const { text, origin, savedAtMs } = await autosaves.get(id);
    return { bytes: new TextEncoder().encode(text), file: origin && adopt(origin).ref, savedAtMs };
  },
  remove: autosaves.remove,
};
