import type { Codec } from '../common/format';
import { decodeExactly, isJsonObject } from '../files/text';
import { readDesign, writeDesign } from './coasterFile';

export const coasterCodec = {
  detect: ({ text }) => isJsonObject(text),
  isCertain: (text) => /"(?:format|tracks|site)"/.test(text),
  // Before anything that may have been exported from it.
  rankInZip: 0,
  read: (bytes) => ({ design: readDesign(decodeExactly(bytes)) }),
  write: (design) => ({ contents: writeDesign(design), omissions: [] }),
} satisfies Codec;
