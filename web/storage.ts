import { createStore, del, get, keys, set } from 'idb-keyval';
import { InputError } from '../shared/core';
import { inPlainWords } from './plainWords';

export interface KeyValueStore<Value> {
  keys(): Promise<string[]>;
  get(key: string): Promise<Value>;
  set(key: string, value: Value): Promise<void>;
  remove(key: string): Promise<void>;
}

/** Values by name in IndexedDB, which every tab at this address shares. */
export function storeOf<Value>(name: string): KeyValueStore<Value> {
  const store = createStore(`camelback-${name}`, name);
  return {
    keys: () => inPlainWords(() => keys<string>(store)),
    async get(key) {
      const value = await inPlainWords(() => get<Value>(key, store));
      if (value === undefined) throw new InputError('it is no longer in the browser’s storage');
      return value;
    },
    set: (key, value) => inPlainWords(() => set(key, value, store)),
    remove: (key) => inPlainWords(() => del(key, store)),
  };
}
