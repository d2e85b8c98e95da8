// A glTF model as a design stores it: only what is drawn, with an outline for the clearance check.

import { sum } from 'd3-array';
import { Box3, Vector3 } from 'three';
import {
  IGNORE_PROGRESS,
  InputError,
  MAX_MODEL_BYTES,
  metres,
  type OnProgress,
  type Phrase,
  phrase,
  roundTo,
  toBase64,
} from '../../core';
import type { SceneryModel, Xyz } from '../../site';
import { outlineOf } from '../../site';
import { GlbWriter } from './GlbWriter';
import type { Siblings } from './GltfFile';
import { surfacesIn } from './readModel';
import type { Surface } from './surface';

export interface ImportedModel {
  model: Omit<SceneryModel, 'id'>;
  omissions: Phrase[];
}

/** Of the vertices that are used. */
function boundsOf(surfaces: readonly Surface[]): Box3 {
  const [bounds, point] = [new Box3(), new Vector3()];
  for (const { positions, indices } of surfaces) {
    for (const vertex of indices) bounds.expandByPoint(point.fromArray(positions, 3 * vertex));
  }
  return bounds;
}

const rounded = ({ x, y, z }: Vector3): Xyz => [roundTo(x, 6), roundTo(y, 6), roundTo(z, 6)];

export async function sceneryModelOf(
  bytes: Uint8Array,
  siblings?: Siblings,
  onProgress: OnProgress = IGNORE_PROGRESS,
): Promise<ImportedModel> {
  onProgress({ stage: 'Reading the model', share: 0 });
  const { surfaces, omissions } = await surfacesIn(bytes, siblings);
  const tooLarge = new InputError(
    `the model’s meshes and textures take more than the limit of ${MAX_MODEL_BYTES / 1e6} MB`,
  );
  // Many pictures can share a file's bytes, so their size is checked before any is copied.
  const pictures = new Set(surfaces.map(({ finish }) => finish.picture));
  if (sum(pictures, (picture) => picture?.bytes.length) > MAX_MODEL_BYTES) throw tooLarge;
  const writer = new GlbWriter();
  const glb = await writer.write('Model', [
    writer.document.createNode('Model').setMesh(writer.mesh('Model', surfaces)),
  ]);
  if (glb.length > MAX_MODEL_BYTES) throw tooLarge;

  onProgress({ stage: 'Outlining it for the clearance check', share: 0.5 });
  const bounds = boundsOf(surfaces);
  const { outline, coarsenessM } = outlineOf(surfaces, bounds);
  if (coarsenessM > 0) {
    omissions.push(
      phrase`The clearance check sees no detail finer than ${metres(Number(coarsenessM.toPrecision(1)))}, at a scale of 100%.`,
    );
  }
  const footM = rounded(bounds.getCenter(new Vector3()).setY(bounds.min.y));
  return { model: { footM, sizeM: rounded(bounds.getSize(new Vector3())), outline, glb: toBase64(glb) }, omissions };
}
