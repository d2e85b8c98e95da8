import type { ElementFolder } from '../shared/host';
import { storeOf } from './storage';

const texts = storeOf<string>('elements');

export const ELEMENT_FOLDER: ElementFolder = {
  place: () => 'in this browser’s storage',
  list: texts.keys,
  read: async (fileName) => new TextEncoder().encode(await texts.get(fileName)),
  write: texts.set,
  remove: texts.remove,
};
