// A curve through points placed by hand, which carries on smoothly from the track before it.
import { lerp, SplineFit, unwrapAngle } from '../core';
import { type BankedPoint, BankedSpline, distancesThrough } from './bankedSpline';
import { derivativesAt, Frame, UP } from './frame';
import { SpaceCurve } from './spaceCurve';

/**
 * The curve may miss a point by a few millimetres rather than wiggle on a scale shorter than this. Passing
 * exactly through close points would turn the least disagreement between them, or with an end, into a jolt.
 */
const MIN_SMOOTHING_M = 1;
const FIXED_POINT_WEIGHT = 1e6;

export interface Anchors {
  entry: Frame;
  /** A frame to meet exactly, or null for a free end. */
  exit: Frame | null;
  /** Detail shorter than this is ironed out. The ends stay where they are. */
  smoothingM?: number;
}

/** A break at every site, and two more near each end to take up the conditions there. */
function fitAt(sites: number[], values: number[][], smoothingM: number): SplineFit {
  const last = sites.length - 1;
  const within = (index: number, shares: number[]): number[] =>
    shares.map((share) => lerp(sites[index], sites[index + 1], share));
  const breaks = [...sites, ...within(0, [0.3, 0.55]), ...within(last - 1, [0.45, 0.7])].sort((a, b) => a - b);
  const fit = new SplineFit(breaks, values[0].length);
  for (let index = 1; index <= last; index++) {
    const spacingM = sites[index] - sites[index - 1];
    fit.observe(sites[index], values[index], index === last ? FIXED_POINT_WEIGHT * spacingM : spacingM);
  }
  fit.penalise(3, () => smoothingM);
  return fit;
}

export interface AnchoredFit {
  spline: BankedSpline;
  /** Where each of the given points fell along it. */
  distancesM: number[];
}

export function fitAnchoredSpline(
  given: readonly BankedPoint[],
  { entry, exit, smoothingM = MIN_SMOOTHING_M }: Anchors,
): AnchoredFit {
  const points = [{ position: entry.position, up: entry.axis(UP) }, ...given];
  const sites = distancesThrough(points);
  const end = sites[sites.length - 1];
  const path = fitAt(
    sites,
    points.map(({ position }) => position.toArray()),
    smoothingM,
  );
  path.constrain(0, derivativesAt(entry));
  if (exit) path.constrain(end, derivativesAt(exit));
  const curve = new SpaceCurve(path.solve());

  const distancesM = sites.map((site) => curve.distanceAt(site));
  const frame = new Frame();
  let rollRad = 0;
  const rolls = points.map(({ up }, index) => {
    rollRad = unwrapAngle(curve.twistFreeFrameAt(distancesM[index], frame).rollToward(up), rollRad);
    return [rollRad];
  });
  const roll = fitAt(distancesM, rolls, smoothingM);
  roll.constrain(0, [rolls[0], [entry.rate.z], [entry.rateSlope.z]]);
  if (exit) roll.constrain(curve.lengthM, [[rollRad], [exit.rate.z], [exit.rateSlope.z]]);
  return { spline: new BankedSpline(curve, roll.solve()), distancesM: distancesM.slice(1) };
}
