import type { ElementFolder } from '../shared/host';
import { shelfOf } from './storage';

const texts = shelfOf<string>('elements');

export const ELEMENT_FOLDER: ElementFolder = {
  place: () => 'in this browser’s storage',
  list: texts.keys,
  read: async (fileName) => new TextEncoder().encode(await texts.get(fileName)),
  write: texts.set,
  remove: texts.remove,
};
