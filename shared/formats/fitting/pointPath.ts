// The path that a bare list of points stands for, as close points that are upright except through inversions.
import type { Vector3 } from 'three';
import { clamp, extremesOf } from '../../core';
import type { BankedPoint } from '../../geometry';
import { lapCountOf } from './lap';
import { checkLength, checkOnward, chordsOf, distinctPositions, MIN_LENGTH_M, SAME_PLACE_M } from './pointChecks';
import { curvaturesOf, lengthThrough } from './polyline';
import { type GivenPoints, smoothCurveThrough } from './smoothCurve';
import { uprightAlong } from './upright';
import { type RadiiOf, withWiderBends } from './widenBends';

/** Banked rails would fold up in a tighter bend. */
export const LEAST_RADIUS_M = 1.5;
/** Easing is offered where a bend adds more than `mostG`, and brings each down to `easedG`. */
const EASING = { mostG: 4.5, easedG: 4, mostRadiusM: 60 };
/** The height that a train loses to friction in a metre of track. */
const HEAD_LOSS_PER_M = 0.03;
const LEVEL_SLOPE = 0.03;
/** How closely the track follows the samples of a bend that has been widened. */
const WIDENED_WITHIN_M = 0.02;

export interface PointPath {
  rows: BankedPoint[];
  /** Whether the first or last point was left out, as a .sp file has it. */
  isSteered: boolean;
  hasCorners: boolean;
  /** Set if a bend is too tight for riders: the force that it adds, and the length, with no easing. */
  tight?: { forceG: number; lengthM: number };
}

function givenPointsOf(given: readonly Vector3[], isSp: boolean, roundingM: number): GivenPoints {
  const positions = distinctPositions(given);
  const lapCount = lapCountOf(positions);
  if (lapCount) {
    const lap = [...positions.slice(0, lapCount), positions[0]];
    return { positions: lap, isLap: true, roundingM, catmullRom: isSp ? {} : undefined };
  }
  if (!isSp || given.length < 4) return { positions, isLap: false, roundingM };
  // An end point that is listed twice is not just a control point: the curve reaches it.
  const own = distinctPositions(given.slice(1, -1));
  const steering = (end: Vector3, next: Vector3): Vector3 | undefined =>
    end.distanceTo(next) < SAME_PLACE_M ? undefined : end;
  checkLength(own, MIN_LENGTH_M);
  if (own.length > 3 && own[0].distanceTo(own[own.length - 1]) < SAME_PLACE_M)
    return { positions: own.with(-1, own[0]), isLap: true, roundingM, catmullRom: {} };
  const [before, after] = [steering(given[0], own[0]), steering(given[given.length - 1], own[own.length - 1])];
  return { positions: own, isLap: false, roundingM, catmullRom: { before, after } };
}

/** At each of a run of close samples, the height that a train has fallen through, less its losses. */
function fallsAlong(samples: readonly Vector3[], isLap: boolean): number[] {
  const chordsM = chordsOf(samples);
  let headM = -Infinity;
  const lap = (): number[] =>
    samples.map(({ y }, index) => {
      headM = Math.max(headM - HEAD_LOSS_PER_M * (chordsM[index - 1] ?? 0), y);
      return headM - y;
    });
  const fallsM = lap();
  // A lap that starts on the level starts at its station. Any other may come to its start at speed.
  const startsLevel = Math.abs(samples[1].y - samples[0].y) < LEVEL_SLOPE * chordsM[0];
  return isLap && !startsLevel ? lap() : fallsM;
}

/** A fall of h gives v² = 2gh, and so 2h/r in g on a radius r. No scale changes that ratio. */
function strongestBendG(path: readonly Vector3[], isLap: boolean): number {
  const fallsM = fallsAlong(path, isLap);
  return extremesOf(curvaturesOf(path, isLap).map((curvaturePerM, at) => 2 * fallsM[at] * curvaturePerM)).max;
}

/** Null if no bend is tighter than is wanted. */
function widened(path: Vector3[], radiiOf: RadiiOf, isLap: boolean): Vector3[] | null {
  const positions = withWiderBends(path, radiiOf, isLap);
  return positions && smoothCurveThrough({ positions, isLap, roundingM: WIDENED_WITHIN_M });
}

const forRails: RadiiOf = (samples) => samples.map(() => LEAST_RADIUS_M);

const forRiders =
  (isLap: boolean): RadiiOf =>
  (samples) =>
    fallsAlong(samples, isLap).map((fallM) => clamp((2 * fallM) / EASING.easedG, LEAST_RADIUS_M, EASING.mostRadiusM));

/** `roundingM` is the step to which the points were rounded. */
export function pathThroughPoints(
  positions: readonly Vector3[],
  isSp: boolean,
  roundingM: number,
  easesForSpeed: boolean,
): PointPath {
  const points = givenPointsOf(positions, isSp, roundingM);
  const { isLap, catmullRom } = points;
  const drawn = distinctPositions(smoothCurveThrough(points));
  checkOnward(drawn);
  const rounded = widened(drawn, forRails, isLap);
  const path = rounded ?? drawn;
  const forceG = strongestBendG(path, isLap);
  const tight = forceG > EASING.mostG ? { forceG, lengthM: lengthThrough(path) } : undefined;
  const eased = tight && easesForSpeed ? widened(path, forRiders(isLap), isLap) : null;
  return {
    rows: uprightAlong(eased ?? path, isLap),
    isSteered: Boolean(catmullRom?.before ?? catmullRom?.after),
    hasCorners: rounded !== null,
    tight,
  };
}
