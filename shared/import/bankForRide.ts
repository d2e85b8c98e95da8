// Banks a track that came with no bank, for the speeds at which the train takes it.
import { RiddenTrack } from '../assist/riddenTrack';
import type { TrackDesign } from '../design/design';
import { clamp, evenSteps, intervalOf, wrap } from '../math/scalar';
import { climbFromSpeed } from '../ride/energy';
import { trainSpanM } from '../ride/train';
import { autoBanked } from '../track/autoBank';
import { fitBankedSpline } from '../track/bankedSpline';
import { bankedPointsOf, type ControlPoint } from '../track/controlPoint';
import { FORWARD, Frame } from '../track/frame';
import type { Shape } from '../track/shape';
import { controlPointAt, placesAlong } from './controlPoints';

/** Auto-banking starts and ends unbanked, so it is given this much more track at each end to do that on. */
const RUN_UP_M = 60;
const SAMPLE_M = 1;
const POINT_SPACING_M = 0.5;
/** For track that the train never gets to. */
const TYPICAL_SPEED_MPS = 15;

/** At each whole metre of the first section's points, as the middle of the train passes. */
function speedsAlong({ design, track, run }: RiddenTrack, lengthM: number): number[] {
  const { bones, sections } = track;
  const passes = Array.from(run.frontM, (frontM) => frontM - trainSpanM(design.train) / 2);
  return Array.from({ length: Math.round(lengthM) + 1 }, (_, distanceM) => {
    const onRailsM = (distanceM * sections[0].endM) / lengthM;
    const reachedM = bones.isClosed && onRailsM < passes[0] ? onRailsM + bones.lengthM : onRailsM;
    const isUnreached = run.outcome !== 'completed' && reachedM > passes[passes.length - 1];
    return isUnreached ? TYPICAL_SPEED_MPS : run.speedMps[intervalOf(passes, reachedM)];
  });
}

/** `ridden` is the same track, set up as it will be ridden. `heightM` is that of the points above the rails. */
export function bankedForRide(points: ControlPoint[], heightM: number, ridden: TrackDesign): ControlPoint[] {
  const path = fitBankedSpline(bankedPointsOf(points));
  const isLap = points[0].every((value, index) => value === points[points.length - 1][index]);
  const onPathM = (distanceM: number): number =>
    isLap ? wrap(distanceM - RUN_UP_M, path.lengthM) : clamp(distanceM - RUN_UP_M, 0, path.lengthM);
  const shape: Shape = {
    lengthM: path.lengthM + 2 * RUN_UP_M,
    orientAt: (distanceM, out) => path.frameAt(onPathM(distanceM), out),
  };

  const ride = RiddenTrack.of(ridden);
  const speedsMps = ride ? speedsAlong(ride, path.lengthM) : [];
  const frame = new Frame();
  const intervals = Math.ceil(shape.lengthM / SAMPLE_M);
  let [climbedM, lastSlope] = [0, 0];
  const energyHeightsM = evenSteps(shape.lengthM, intervals).map((distanceM, index) => {
    shape.orientAt(distanceM, frame);
    const slope = frame.axis(FORWARD).y;
    if (index > 0) climbedM += ((slope + lastSlope) / 2) * (shape.lengthM / intervals);
    lastSlope = slope;
    return climbedM + climbFromSpeed(speedsMps[Math.round(onPathM(distanceM))] ?? TYPICAL_SPEED_MPS);
  });

  const banked = autoBanked(shape, { lateralG: 0, energyHeightsM }, heightM);
  const result = placesAlong(path.lengthM, POINT_SPACING_M).map((atM) => {
    banked.orientAt(RUN_UP_M + atM, frame);
    return controlPointAt(frame, 7);
  });
  return isLap ? result.with(-1, [...result[0]]) : result;
}
