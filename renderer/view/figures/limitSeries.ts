// The limit plots of the analysis, arranged for Recharts.
import type { DurationPlot, Point } from '../../../shared/analysis';
import { extremesOf } from '../../../shared/core';
import { multiplesWithin, niceStep } from '../../kit/ticks';

/** About a pixel of an ellipse's plot. */
const PATH_STEP_G = 0.04;
const MOST_INTERVALS = 7;

/** Each force is a pair: the negative one and the positive one. */
export interface HeldForces {
  durationS: number;
  limitG: Point;
  seatG: Point;
  trainG: Point;
}

/** Both directions of one axis, side by side. A positive plot alone has 0 for the other. */
export function heldForcesOf(plots: readonly DurationPlot[]): HeldForces[] {
  const [positive] = plots.filter(({ sign }) => sign > 0);
  const negative = plots.find(({ sign }) => sign < 0);
  return positive.durationsS.map((durationS, index) => ({
    durationS,
    limitG: [negative?.limitG[index] ?? 0, positive.limitG[index]],
    seatG: [negative?.seatG[index] ?? 0, positive.seatG[index]],
    trainG: [negative?.trainG[index] ?? 0, positive.trainG[index]],
  }));
}

/** Where any seat comes nearest to its curve, or is farthest past it, as a share of the limit. */
export function nearestToLimit(held: readonly HeldForces[]): { share: number; durationS: number; forceG: number } {
  const candidates = held.flatMap(({ durationS, limitG, trainG }) =>
    trainG.map((forceG, side) => ({ share: limitG[side] === 0 ? 0 : forceG / limitG[side], durationS, forceG })),
  );
  return candidates.reduce((nearest, candidate) => (candidate.share > nearest.share ? candidate : nearest));
}

/** Two forces against each other, without the steps that would not move the line. */
export function pathThrough(acrossG: Float64Array, upG: Float64Array): Point[] {
  const path: Point[] = [[acrossG[0], upG[0]]];
  for (let step = 1; step < upG.length; step++) {
    const [lastAcrossG, lastUpG] = path[path.length - 1];
    const isFarEnough = Math.hypot(acrossG[step] - lastAcrossG, upG[step] - lastUpG) >= PATH_STEP_G;
    if (isFarEnough) path.push([acrossG[step], upG[step]]);
  }
  return path;
}

/** An axis that takes in the forces with a little to spare. */
export function scaleOver(forcesG: number[]): { domain: [number, number]; ticks: number[] } {
  const { min, max } = extremesOf(forcesG);
  const spareG = 0.06 * (max - min);
  const ticks = multiplesWithin(min - spareG, max + spareG, niceStep((max - min) / MOST_INTERVALS));
  return { domain: [min - spareG, max + spareG], ticks };
}
