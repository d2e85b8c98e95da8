import type { Codec } from '../common/format';
import { isJsonObject } from '../files/text';

export const gltfCodec = {
  signature: 'glTF',
  detect: ({ text }) =>
    isJsonObject(text) && !/"format"\s*:\s*"camelback"/.test(text) && /"(asset|accessors|bufferViews)"\s*:/.test(text),
  // The meshes and the glTF library are loaded on first use.
  write: async (design) => (await import('./writeCoaster')).writeCoaster(design),
} satisfies Codec;
