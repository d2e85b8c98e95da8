// Banks a track that came with no bank, for the speeds at which the train takes it.
import { Vector2, Vector3 } from 'three';
import type { OnProgress } from '../../../core';
import { betweenEntries, clamp, intervalOf, wrap } from '../../../core';
import type { TrackDesign } from '../../../design';
import { seatForce, trainSpanM } from '../../../dynamics';
import { type Frame, fitBankedSpline, LEFT, UP } from '../../../geometry';
import { bankedPointsOf, type ControlPoint } from '../../../sections';
import { RiddenTrack } from '../../../tools';
import { controlPointAt, placesAlong } from '../controlPoints';
import { untwistedFrames } from '../untwistedFrames';
import { matchRollAtSeam, rolled } from '../upright';
import type { RollSample } from './rollCosts';
import { roughRoll } from './roughRoll';
import { smoothRoll } from './smoothRoll';

/** A lap is followed this far past both ends, so that its bank agrees at the seam. */
const RUN_UP_M = 150;
const POINT_SPACING_M = 1;
/** For track that the train never gets to. */
const TYPICAL_SPEED_MPS = 15;
/** Where the train crawls, the bank still changes no faster than would suit this speed. */
const SLOWEST_MPS = 4;
const ON_THE_LINE = new Vector3();

/** At evenly spaced places from one end of the first section to the other, as the middle of the train passes. */
function speedsAlong({ design, track, run }: RiddenTrack, count: number): number[] {
  const { bones, sections } = track;
  const passes = Array.from(run.frontM, (frontM) => frontM - trainSpanM(design.train) / 2);
  return Array.from({ length: count }, (_, place) => {
    const onRailsM = (place * sections[0].endM) / (count - 1);
    const reachedM = bones.isClosed && onRailsM < passes[0] ? onRailsM + bones.lengthM : onRailsM;
    if (run.outcome !== 'completed' && reachedM > passes[passes.length - 1]) return TYPICAL_SPEED_MPS;
    const step = intervalOf(passes, reachedM);
    const share = (reachedM - passes[step]) / (passes[step + 1] - passes[step]) || 0;
    return Math.abs(betweenEntries(run.speedMps, step + clamp(share, 0, 1)));
  });
}

/** In the world, on a line `heightM` above rails that run round the outside of its bends, and so are longer. */
function forceOn(frame: Frame, railSpeedMps: number, heightM: number): Vector3 {
  const speedMps = railSpeedMps / Math.max(0.5, 1 + heightM * frame.curvature().length());
  return frame.axis(seatForce(frame, speedMps, 0, ON_THE_LINE, new Vector3()));
}

const across = (world: Readonly<Vector3>, frame: Frame): Vector2 =>
  new Vector2(world.dot(frame.axis(LEFT)), world.dot(frame.axis(UP)));

/** `ridden` is the same track, set up as it will be ridden. `heightM` is that of the points above the rails. */
export function bankedForRide(
  points: ControlPoint[],
  heightM: number,
  ridden: TrackDesign,
  onProgress: OnProgress,
): ControlPoint[] {
  const report = (share: number): void => onProgress({ stage: 'Banking the track', share });
  report(0.65);
  const path = fitBankedSpline(bankedPointsOf(points));
  const frames = placesAlong(path.lengthM, POINT_SPACING_M).map((atM) => path.frameAt(atM));
  const stepM = path.lengthM / (frames.length - 1);
  const isLap = points[0].every((value, index) => value === points[points.length - 1][index]);
  const runUp = isLap ? Math.ceil(RUN_UP_M / stepM) : 0;
  const places = Array.from({ length: frames.length + 2 * runUp }, (_, index) =>
    isLap ? wrap(index - runUp, frames.length - 1) : index,
  );

  const ride = RiddenTrack.of(ridden);
  const speedsMps = ride ? speedsAlong(ride, frames.length) : frames.map(() => TYPICAL_SPEED_MPS);
  report(0.72);
  const untwisted = untwistedFrames(places.map((place) => frames[place].position));
  let timeS = 0;
  const samples = places.map((place, index): RollSample => {
    if (index > 0) timeS += stepM / Math.hypot(speedsMps[place], SLOWEST_MPS);
    const forceG = across(forceOn(frames[place], speedsMps[place], heightM), untwisted[index]);
    return { timeS, forceG, skyward: across(UP, untwisted[index]) };
  });

  const leverM = ridden.train.heartlineM - heightM;
  const roughRad = roughRoll(samples, leverM);
  report(0.78);
  const rollsRad = smoothRoll(roughRad, samples, leverM);
  const banked = frames.map((frame, place) => {
    const up = rolled(untwisted[runUp + place], rollsRad[runUp + place]).axis(UP);
    return rolled(frame, frame.rollToward(up));
  });
  if (isLap) matchRollAtSeam(banked);
  const controlPoints = banked.map((frame) => controlPointAt(frame, 7));
  return isLap ? controlPoints.with(-1, [...controlPoints[0]]) : controlPoints;
}
