import { Vector3 } from 'three';
import type { Spline } from '../core';
import { clamp, SplineFit, unwrapAngle } from '../core';
import { arcLength, FORWARD, Frame } from './frame';
import { SpaceCurve } from './spaceCurve';

export interface BankedPoint {
  position: Vector3;
  /** The rider's "up". It need not be a unit vector, nor quite square to the track. */
  up: Vector3;
}

// A lap is continued past both ends, so that the fit has none at the seam: by this many points, or detail lengths.
const SEAM_POINTS = 12;
const SEAM_DETAILS = 15;

/** A stretch of a curve in space, with a roll about it. */
export class BankedSpline {
  constructor(
    private readonly curve: SpaceCurve,
    private readonly roll: Spline,
    private readonly startM = 0,
    readonly lengthM = curve.lengthM,
  ) {}

  frameAt(distanceM: number, out = new Frame()): Frame {
    const alongCurveM = this.startM + distanceM;
    return this.curve.twistFreeFrameAt(alongCurveM, out).turn(FORWARD, this.roll.jetAt(alongCurveM));
  }
}

/** Distances along a smooth curve through the points. Bare chords would make uneven spacing read as bumps. */
export function distancesThrough(points: readonly BankedPoint[]): number[] {
  const last = points.length - 1;
  const [before, after] = [new Vector3(), new Vector3()];
  const curvatureAt = (index: number): number => {
    if (last < 2) return 0;
    const middle = clamp(index, 1, last - 1);
    before.subVectors(points[middle].position, points[middle - 1].position);
    after.subVectors(points[middle + 1].position, points[middle].position);
    return (2 * after.angleTo(before)) / (after.length() + before.length());
  };
  const curvaturesPerM = points.map((_, index) => curvatureAt(index));
  const distancesM = [0];
  for (let index = 0; index < last; index++) {
    const chordM = points[index + 1].position.distanceTo(points[index].position);
    const curvaturePerM = Math.min(curvaturesPerM[index], curvaturesPerM[index + 1]);
    distancesM.push(distancesM[index] + arcLength(chordM, chordM * curvaturePerM));
  }
  return distancesM;
}

function seamOverlap(points: readonly BankedPoint[], detailM: number): number {
  if (!points[0].position.equals(points[points.length - 1].position)) return 0;
  const spacingM = points[0].position.distanceTo(points[1].position);
  return Math.min(points.length - 1, Math.max(SEAM_POINTS, Math.ceil((SEAM_DETAILS * detailM) / spacingM)));
}

function fitCurve(points: readonly BankedPoint[], sites: readonly number[], detailM: number): SpaceCurve {
  const fit = SplineFit.forSites(sites, 3, detailM);
  // Relative to the first point, so that track far from the origin keeps its precision.
  const origin = points[0].position;
  for (let index = 0; index < points.length; index++) {
    const { x, y, z } = points[index].position;
    fit.observe(sites[index], [x - origin.x, y - origin.y, z - origin.z]);
  }
  return new SpaceCurve(fit.solve().shiftedBy(origin.toArray()));
}

function fitRoll(points: readonly BankedPoint[], curve: SpaceCurve, distancesM: number[], detailM: number): Spline {
  const fit = SplineFit.forSites(distancesM, 1, detailM);
  const frame = new Frame();
  let rollRad = 0;
  for (let index = 0; index < points.length; index++) {
    curve.twistFreeOrientationAt(distancesM[index], frame.orientation);
    rollRad = unwrapAngle(frame.rollToward(points[index].up), rollRad);
    fit.observe(distancesM[index], [rollRad]);
  }
  return fit.solve();
}

/**
 * The curve through two or more points or, given `detailM`, near them but with no finer detail.
 * Points that end exactly where they began make a smooth lap.
 */
export function fitBankedSpline(given: readonly BankedPoint[], detailM = 0): BankedSpline {
  const overlap = seamOverlap(given, detailM);
  const points = [...given.slice(given.length - 1 - overlap, -1), ...given, ...given.slice(1, 1 + overlap)];
  const sites = distancesThrough(points);
  const curve = fitCurve(points, sites, detailM);
  const distancesM = sites.map((site) => curve.distanceAt(site));
  const roll = fitRoll(points, curve, distancesM, detailM);
  const startM = distancesM[overlap];
  return new BankedSpline(curve, roll, startM, distancesM[overlap + given.length - 1] - startM);
}
