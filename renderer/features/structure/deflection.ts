// How the frame is bent with the train at any place, from the shapes that were worked out at some.
import { least } from 'd3-array';
import { clamp } from '../../../shared/core';
import type { DeflectedShape, StructureLoads } from '../../../shared/structure';

/** Shapes that are farther apart than this lie either side of a jump to another leg of the route. */
const WIDEST_STEP_M = 25;
/** A full train may run on a little past where the ridden one turns back, or stop short of it. */
const REACH_M = 3;

export type WeightedShape = [shape: DeflectedShape, weight: number];

/** The two shapes either side of the train. Where it passes a place more than once, its speed tells which pass. */
export function shapesAt(shapes: readonly DeflectedShape[], frontM: number, speedMps: number): WeightedShape[] {
  const candidates = shapes.flatMap((before, index) => {
    const next = shapes.at(index + 1);
    const after = next && Math.abs(next.frontM - before.frontM) <= WIDEST_STEP_M ? next : before;
    const stepM = after.frontM - before.frontM;
    const share = stepM === 0 ? 0 : clamp((frontM - before.frontM) / stepM, 0, 1);
    const missM = Math.abs(before.frontM + share * stepM - frontM);
    const missMps = Math.abs(before.speedMps + share * (after.speedMps - before.speedMps) - speedMps);
    return missM > REACH_M ? [] : { before, after, share, missM: Math.round(1000 * missM) / 1000, missMps };
  });
  const best = least(candidates, (a, b) => a.missM - b.missM || a.missMps - b.missMps);
  if (!best) return [];
  return [
    [best.before, 1 - best.share],
    [best.after, best.share],
  ];
}

/** Fills in three numbers for each node of the frame. */
export function blendShapes(weighted: readonly WeightedShape[], movesM: Float32Array): void {
  movesM.fill(0);
  for (const [shape, weight] of weighted) {
    for (const [index, node] of shape.nodes.entries()) {
      for (let axis = 0; axis < 3; axis++) movesM[3 * node + axis] += weight * shape.movesM[3 * index + axis];
    }
  }
}

export function greatestMoveM(movesM: Float32Array): number {
  let squareM2 = 0;
  for (let at = 0; at < movesM.length; at += 3) {
    squareM2 = Math.max(squareM2, movesM[at] ** 2 + movesM[at + 1] ** 2 + movesM[at + 2] ** 2);
  }
  return Math.sqrt(squareM2);
}

/** Fills in the two ends of each element that has moved, with the moves enlarged. Returns how many there are. */
export function bendOutline(
  { placesM, ends }: StructureLoads['outline'],
  movesM: Float32Array,
  factor: number,
  segmentsM: Float32Array,
): number {
  const hasMoved = (node: number): boolean =>
    movesM[3 * node] !== 0 || movesM[3 * node + 1] !== 0 || movesM[3 * node + 2] !== 0;
  let filled = 0;
  for (let first = 0; first < ends.length; first += 2) {
    if (!hasMoved(ends[first]) && !hasMoved(ends[first + 1])) continue;
    for (let end = first; end < first + 2; end++) {
      for (let at = 3 * ends[end]; at < 3 * ends[end] + 3; at++)
        segmentsM[filled++] = placesM[at] + factor * movesM[at];
    }
  }
  return filled / 6;
}

export const FACTORS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const PLAIN_TO_SEE_M = 8;

/** The largest factor that draws no move of the whole ride larger than a few metres. */
export function fittingFactorOf(shapes: readonly DeflectedShape[]): number {
  const greatestM = shapes.reduce((soFarM, { movesM }) => Math.max(soFarM, greatestMoveM(movesM)), 0);
  return FACTORS.findLast((factor) => factor * greatestM <= PLAIN_TO_SEE_M) ?? FACTORS[0];
}
