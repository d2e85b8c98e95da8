// Where trees stand. Each square of a lattice has its own, so an edit never moves a tree, but only hides or shows it.
import { type Box2, Vector2, Vector3 } from 'three';
import { hashOf, smoothstep } from '../../../../shared/core';
import type { ParkLayout } from '../../../../shared/mesh';
import type { PlacedObject } from '../../../../shared/site';
import { fractalNoise } from '../../../../shared/site';
import { woodlandAt } from './Landform';
import type { TreeKind } from './treeShapes';

const SQUARE_M = 11;
const WOODED_TO_M = 520;
const SCENERY_CLEARANCE_M = 4;
const MAX_SQUARES = 40_000;
/** The chance of a lone tree in the open, in a fully wooded park. */
const LONE_TREE_CHANCE = 0.07;

export interface Tree {
  kind: TreeKind;
  /** On the ground plan. */
  place: Vector3;
  heightM: number;
  /** From 0 to 1, for its turn and its tint. */
  character: number;
}

/** Every tree that the site could have, those that matter most to the view first. */
export function woodOf(site: Box2, treesPercent: number): Tree[] {
  if (treesPercent === 0) return [];
  // Only so many trees are drawn, and a thicker wood must not spend them all in the distance.
  const nearnessWeight = Math.max(1, treesPercent / 50) ** 3;
  const area = site.clone().expandByScalar(WOODED_TO_M);
  const size = area.getSize(new Vector2());
  const stride = Math.ceil(Math.sqrt((size.x * size.y) / SQUARE_M ** 2 / MAX_SQUARES));
  const first = area.min
    .clone()
    .divideScalar(stride * SQUARE_M)
    .floor()
    .multiplyScalar(stride);
  const core = site.clone().expandByScalar(-50);
  if (core.isEmpty()) core.setFromCenterAndSize(site.getCenter(new Vector2()), new Vector2());
  const ranked: [rank: number, tree: Tree][] = [];
  for (let row = first.y; row * SQUARE_M < area.max.y; row += stride) {
    for (let column = first.x; column * SQUARE_M < area.max.x; column += stride) {
      const trait = (which: number): number => hashOf(column, row, which);
      const place = new Vector3((column + 0.8 * trait(0)) * SQUARE_M, 0, (row + 0.8 * trait(1)) * SQUARE_M);
      const awayM = core.distanceToPoint(new Vector2(place.x, place.z));
      // Round the coaster the wood is thinned, so that it frames the view and does not hide it.
      const thickness = (0.16 + 0.84 * smoothstep(awayM / 110)) * woodlandAt(place.x, place.z, treesPercent);
      if (trait(2) >= thickness + (LONE_TREE_CHANCE * treesPercent) / 100) continue;
      const isConifer = fractalNoise(place.x / 120, place.z / 120, 23, 1) + 0.5 * trait(3) > 0.4;
      const heightM = (isConifer ? 11 : 8) + 7 * trait(4);
      ranked.push([
        (nearnessWeight * awayM + 60) * trait(6),
        { kind: isConifer ? 'conifer' : 'broadleaf', place, heightM, character: trait(5) },
      ]);
    }
  }
  return ranked.sort(([one], [other]) => one - other).map(([, tree]) => tree);
}

export function treesStanding(wood: readonly Tree[], maxTrees: number, grounds: ParkLayout): Tree[] {
  return wood.slice(0, maxTrees).filter(({ place }) => grounds.hasRoomForTree(place));
}

/** Without the trees that would grow through a model. */
export function clearOf(scenery: readonly PlacedObject[], trees: Tree[]): Tree[] {
  const plots = scenery.map(({ box, matrix }) => box.clone().applyMatrix4(matrix).expandByScalar(SCENERY_CLEARANCE_M));
  return trees.filter(
    ({ place: { x, z } }) => !plots.some(({ min, max }) => x > min.x && x < max.x && z > min.z && z < max.z),
  );
}
