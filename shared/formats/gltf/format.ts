import type { Format } from '../common/format';
import { isJsonObject } from '../files/text';

export const gltfFormat = {
  label: 'glTF model',
  noun: 'a glTF model',
  holds: 'model',
  extensions: ['glb', 'gltf'],
  signature: 'glTF',
  detect: ({ text }) =>
    isJsonObject(text) && !/"format"\s*:\s*"camelback"/.test(text) && /"(asset|accessors|bufferViews)"\s*:/.test(text),
  exportHint: 'Track, supports and the animated train, for Blender.',
  exportOptions: [],
  // The meshes and the glTF library are loaded on first use.
  write: async (design) => (await import('./writeCoaster')).writeCoaster(design),
} as const satisfies Format;
