// The way in to reading glTF. It loads the glTF library on first use, so that start-up does not wait for it.
import type { OnProgress } from '../../core';
import type { Siblings } from './GltfFile';
import type { ImportedModel } from './importModel';
import type { Model } from './readModel';

export const readModel = async (bytes: Uint8Array): Promise<Model> => (await import('./readModel')).surfacesIn(bytes);

export const importModel = async (
  bytes: Uint8Array,
  siblings?: Siblings,
  onProgress?: OnProgress,
): Promise<ImportedModel> => (await import('./importModel')).sceneryModelOf(bytes, siblings, onProgress);
