// The train's energy at a place on the track, as the height to which it could coast.

import { clamp, evenSteps, lerp, roundTo } from '../core';
import type { Run, Train } from '../dynamics';
import { climbFromSpeed, trainSpanM } from '../dynamics';
import { copiesOf, Frame, frameAt, LEG_JUMP_M, type Span } from '../geometry';
import type { Track } from './laying/assemble';

const SAMPLE_M = 12;

export interface TrainRun {
  track: Track;
  train: Train;
  run: Run;
}

/** As much of a ride as says where the train was, and how fast. A view of it has that too. */
export interface TrainPath {
  track: Pick<Track, 'bones'>;
  train: Train;
  run: Pick<Run, 'outcome'> & Partial<Pick<Run, 'rollbackStep'>> & Record<'frontM' | 'speedMps', ArrayLike<number>>;
}

const frame = new Frame();
const heightAt = ({ bones }: TrainPath['track'], distanceM: number): number =>
  frameAt(bones, distanceM, frame).position.y;

/**
 * The first step with the front car past a place; null if it never gets there.
 * Where a swing launch takes it past more than once, the last time counts.
 */
export function stepPassing({ frontM, speedMps, outcome }: TrainPath['run'], placeM: number): number | null {
  const last = frontM.length - 1;
  if (placeM > frontM[last]) return outcome === 'completed' ? last : null;
  let before = last;
  while (before >= 0 && !(frontM[before] < placeM && speedMps[before] >= 0)) before--;
  return Math.min(last, before + 1);
}

/** A step, and where the front car was when the train's middle was at the place. */
interface Passing {
  step: number;
  frontM: number;
}

/** The last time that the train goes over a place the way that it was laid, whichever way the train faces. */
function passingOnRoute({ track: { bones }, train, run }: TrainPath, distanceM: number): Passing | null {
  const copies = bones.routing ? copiesOf(bones.routing, { startM: distanceM, endM: distanceM }) : [];
  const last = run.frontM.length - 1;
  const marks = copies.map(({ startM, isReversed }) => ({
    frontM: startM + trainSpanM(train) / 2,
    way: isReversed ? -1 : 1,
  }));
  // Where the rails end, the run stops before the train's middle is there.
  const atEnd = marks.find(({ frontM, way }) => {
    const aheadM = way * (frontM - run.frontM[last]);
    return run.outcome === 'completed' && aheadM >= 0 && aheadM < trainSpanM(train) + train.carLengthM;
  });
  for (let step = last; step > 0; step--) {
    const [fromM, toM] = [run.frontM[step - 1], run.frontM[step]];
    if (Math.abs(toM - fromM) > LEG_JUMP_M) continue;
    const mark = marks.find(({ frontM, way }) => way * (frontM - fromM) > 0 && way * (toM - frontM) >= 0);
    if (mark && !(atEnd && run.speedMps[last] !== 0)) return { step, frontM: mark.frontM };
  }
  if (atEnd) return { step: last, frontM: atEnd.frontM };
  // A train may set off with its middle already past the place.
  const behind = marks.find(
    ({ frontM }) => frontM <= run.frontM[0] && run.frontM[0] - frontM < 2 * trainSpanM(train) + LEG_JUMP_M,
  );
  return behind ? { step: 0, frontM: behind.frontM } : null;
}

/** When the middle of the train passes a place on the rails; null if it never does. */
export function middlePassing(ride: TrainPath, distanceM: number): Passing | null {
  if (ride.track.bones.routing) return passingOnRoute(ride, distanceM);
  const frontM = distanceM + trainSpanM(ride.train) / 2;
  const step = stepPassing(ride.run, frontM);
  return step === null ? null : { step, frontM };
}

function energyHeightAtStep({ track, train, run }: TrainPath, step: number): number {
  let totalM = 0;
  for (let car = 0; car < train.cars; car++) totalM += heightAt(track, run.frontM[step] - car * train.carLengthM);
  return totalM / train.cars + climbFromSpeed(run.speedMps[step]);
}

/** As the middle of the train passes a place; null if it never does. */
export function energyHeightAt(ride: TrainPath, distanceM: number): number | null {
  const { frontM } = ride.run;
  const passing = middlePassing(ride, distanceM);
  if (!passing) return null;
  const { step, frontM: placeM } = passing;
  const before = Math.max(0, step - 1);
  const strideM = frontM[step] - frontM[before];
  const share =
    strideM > 0 || (strideM < 0 && ride.track.bones.routing) ? clamp((placeM - frontM[before]) / strideM, 0, 1) : 1;
  return lerp(energyHeightAtStep(ride, before), energyHeightAtStep(ride, step), share);
}

/** Energy heights above the start of a span, at evenly spaced places along it; null if the train never gets through. */
export function energyHeightsOver(ride: TrainRun, { startM, endM }: Span): number[] | null {
  const entryHeightM = heightAt(ride.track, startM);
  const heightsM: number[] = [];
  for (const intoM of evenSteps(endM - startM, Math.max(1, Math.round((endM - startM) / SAMPLE_M)))) {
    const heightM = energyHeightAt(ride, startM + intoM);
    if (heightM === null) return null;
    heightsM.push(roundTo(heightM - entryHeightM, 2));
  }
  return heightsM;
}
