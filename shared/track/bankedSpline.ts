import { Vector3 } from 'three';
import { unwrapAngle } from '../math/scalar';
import type { Spline } from '../math/spline';
import { SplineFit } from '../math/splineFit';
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
  const chords = points.slice(1).map((point, index) => point.position.clone().sub(points[index].position));
  const lengthsM = chords.map((chord) => chord.length());
  const curvatureBefore = (index: number): number => {
    if (chords.length < 2) return 0;
    const next = Math.min(Math.max(index, 1), chords.length - 1);
    return (2 * chords[next].angleTo(chords[next - 1])) / (lengthsM[next] + lengthsM[next - 1]);
  };
  const distancesM = [0];
  for (const [index, chordM] of lengthsM.entries()) {
    const curvaturePerM = Math.min(curvatureBefore(index), curvatureBefore(index + 1));
    distancesM.push(distancesM[index] + arcLength(chordM, chordM * curvaturePerM));
  }
  return distancesM;
}

function seamOverlap(points: readonly BankedPoint[], detailM: number): number {
  if (!points[0].position.equals(points[points.length - 1].position)) return 0;
  const spacingM = points[0].position.distanceTo(points[1].position);
  return Math.min(points.length - 1, Math.max(SEAM_POINTS, Math.ceil((SEAM_DETAILS * detailM) / spacingM)));
}

/**
 * The curve through two or more points or, given `detailM`, near them but with no finer detail.
 * Points that end exactly where they began make a smooth lap.
 */
export function fitBankedSpline(given: readonly BankedPoint[], detailM = 0): BankedSpline {
  const overlap = seamOverlap(given, detailM);
  const points = [...given.slice(given.length - 1 - overlap, -1), ...given, ...given.slice(1, 1 + overlap)];
  const sites = distancesThrough(points);
  const path = SplineFit.forSites(sites, 3, detailM);
  // Relative to the first point, so that track far from the origin keeps its precision.
  const offset = new Vector3();
  for (const [index, { position }] of points.entries()) {
    path.observe(sites[index], offset.subVectors(position, points[0].position).toArray());
  }
  const curve = new SpaceCurve(path.solve().shiftedBy(points[0].position.toArray()));

  const distancesM = sites.map((site) => curve.distanceAt(site));
  const roll = SplineFit.forSites(distancesM, 1, detailM);
  const frame = new Frame();
  let rollRad = 0;
  for (const [index, { up }] of points.entries()) {
    rollRad = unwrapAngle(curve.twistFreeFrameAt(distancesM[index], frame).rollToward(up), rollRad);
    roll.observe(distancesM[index], [rollRad]);
  }
  const startM = distancesM[overlap];
  return new BankedSpline(curve, roll.solve(), startM, distancesM[overlap + given.length - 1] - startM);
}
