// What a tab needs again after a reload, and its session storage cannot hold: a file's handle, or a recording's bytes.
import type { ReloadStore } from '../shared/host';
import { claim, giveUp, unclaimed } from './openTabs';
import { storeOf } from './storage';

/** A tab that is closed, asleep or reloading has no claims, and only time tells which it is. */
const KEPT_MS = 7 * 24 * 3600 * 1000;

/** Where the browser refuses storage, the next page asks for the file again. */
const ignore = (): null => null;

export function reloadStoreOf<Value>(name: string): ReloadStore<Value> {
  const values = storeOf<Value>(name);
  /** Apart from the values, so that clearing up reads no large one. */
  const usedAtMs = storeOf<number>(`${name}-times`);

  function use(token: string): Promise<void> {
    claim(token);
    return usedAtMs.set(token, Date.now());
  }

  async function clearUp(released?: string): Promise<void> {
    for (const token of await unclaimed(await usedAtMs.keys())) {
      if (token !== released && Date.now() - (await usedAtMs.get(token)) < KEPT_MS) continue;
      await values.remove(token);
      await usedAtMs.remove(token);
    }
  }

  void clearUp().catch(ignore);
  return {
    keep: async (token, value) => void (await Promise.all([use(token), values.set(token, value)]).catch(ignore)),
    take: (token) =>
      use(token)
        .then(() => values.get(token))
        .catch(ignore),
    async release(token) {
      await giveUp(token);
      // A duplicate of this tab may still have a claim.
      await clearUp(token).catch(ignore);
    },
  };
}
