// The measures of the hover cart and the boat, for both their physics and their drawing. x is left, and z forward.
import type { Vector3Tuple } from 'three';
import type { Paint } from '../../mesh';
import type { Hull } from '../../site';

export const CART_SIZE_M: Vector3Tuple = [1.6, 0.4, 2.4];
export const HOVER_POINTS_M = [1, -1].flatMap((along) =>
  [1, -1].map((side): Vector3Tuple => [0.65 * side, -0.2, along]),
);

export const BOAT_HULL: Hull = { lengthM: 6, beamM: 2.4, keelM: -0.35, gunwaleM: 0.3 };
export const BOAT_MASS_KG = 2800;

export interface Block {
  middleM: Vector3Tuple;
  sizeM: Vector3Tuple;
  paint: Paint;
  /** It stops a walker as a wall would, but is drawn as rails. */
  isRailing?: boolean;
}

const DECK_M = BOAT_HULL.gunwaleM + 0.04;
const RAIL_M = 0.7;

const standing = (xM: number, zM: number, sizeM: Vector3Tuple, paint: Paint, onM = DECK_M): Block => ({
  middleM: [xM, onM + sizeM[1] / 2, zM],
  sizeM,
  paint,
});

/** What is walked on and round. None of it has any mass. */
export const DECK_BLOCKS: Block[] = [
  standing(0, 0, [2.4, 0.4, 6], 'planks', DECK_M - 0.4),
  standing(0, -1.15, [0.7, 0.95, 0.45], 'white'),
  standing(0, -2.7, [2.2, 0.42, 0.5], 'train'),
  standing(0, 1.1, [0.8, 0.3, 1.2], 'white'),
  ...[1, -1]
    .flatMap((side) => [
      standing(1.16 * side, 0, [0.08, RAIL_M, 6], 'white'),
      standing(0, 2.96 * side, [2.24, RAIL_M, 0.08], 'white'),
    ])
    .map((block) => ({ ...block, isRailing: true })),
];

/** On the deck, behind the wheel. */
export const HELM_M: Vector3Tuple = [0, DECK_M, -1.9];
