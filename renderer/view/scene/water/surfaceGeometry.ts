import { BufferAttribute, BufferGeometry, Vector2 } from 'three';
import { clamp, evenSteps } from '../../../../shared/core';
import type { Basin } from '../../../../shared/site';

/** The water runs on under its bank, which a coarse ground may draw a little farther out than it is. */
const UNDER_BANK_M = 5;
/** The most depth that is drawn for each metre from the shore. */
const STEEPEST_SHORE = 0.5;
const CELLS_PER_WAVELENGTH = 12;

/** A level grid about the lake's middle, with the depth of the water at each vertex. */
export function surfaceGeometry(
  basin: Basin,
  bedAt: (xM: number, zM: number) => number,
  maxCells: number,
): BufferGeometry {
  const { lake } = basin;
  const [widthM, lengthM] = [lake.widthM + 2 * UNDER_BANK_M, lake.lengthM + 2 * UNDER_BANK_M];
  const cellM = Math.max(lake.waveLengthM / CELLS_PER_WAVELENGTH, Math.sqrt((widthM * lengthM) / maxCells));
  const [acrossM, alongM] = [widthM, lengthM].map((spanM) =>
    evenSteps(spanM, clamp(Math.ceil(spanM / cellM), 8, 1000)).map((atM) => atM - spanM / 2),
  );
  const [positions, depthsM, indices]: number[][] = [[], [], []];
  const place = new Vector2();
  for (const [row, aheadM] of alongM.entries()) {
    for (const [column, rightM] of acrossM.entries()) {
      const { x, y: z } = basin.placeAt(rightM, aheadM, place);
      const insideM = basin.insideM(x, z);
      // A coarse ground cuts into the bank. The water still ends at the true shore, and not in those notches.
      const depthM = Math.min(lake.levelM - bedAt(x, z), STEEPEST_SHORE * insideM);
      const node = depthsM.push(depthM) - 1;
      positions.push(x - lake.xM, 0, z - lake.zM);
      if (row === 0 || column === 0 || insideM < -UNDER_BANK_M) continue;
      const before = node - acrossM.length;
      indices.push(before - 1, before, node, before - 1, node, node - 1);
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('depthM', new BufferAttribute(new Float32Array(depthsM), 1));
}
