// The part of a run that is the ride: without the queue for the station, and without the rocking after a stall.

import { sum } from 'd3-array';
import type { Coupling, Run } from '../../dynamics';
import { type Course, isLaunch, isLift, overlapM, STEP_S, traitsOf } from '../../dynamics';

/** A train that stays below this speed for the rest of the run is only moving up to the station. */
const MOVING_UP_MPS = 8;

/** The step at which the ride fails; null if it is completed. */
function failureStepOf({ outcome, rollbackStep, frontM }: Run): number | null {
  return outcome === 'completed' ? null : (rollbackStep ?? frontM.length - 1);
}

/** How many steps count in the figures and ratings. */
export const ratedStepsOf = (run: Run): number => (failureStepOf(run) ?? run.frontM.length - 1) + 1;

/** The train's first stop after which nothing is left to ride: no lift, launch, moving track or speed. */
function finalStopOf({ incline, zones }: Course, train: Coupling, { frontM, speedMps }: Run): number {
  const drives = zones.filter(({ device }) => isLift(device) || isLaunch(device) || traitsOf(device).followsRoute);
  let stop = frontM.length - 1;
  for (let step = stop; step > 0 && Math.abs(speedMps[step]) < MOVING_UP_MPS; step--) {
    if (drives.some((zone) => overlapM(incline.bones, zone, train, frontM[step]) > 0)) break;
    if (speedMps[step] === 0 && speedMps[step - 1] !== 0) stop = step;
  }
  return stop;
}

export interface RideTime {
  /** On the run's clock: at the final brakes' first stop, in the station, or where the ride fails. */
  endS: number;
  /** Up to then, less any wait for the train ahead. */
  riddenS: number;
}

export function rideTimeOf(course: Course, train: Coupling, run: Run): RideTime {
  const end = failureStepOf(run) ?? (run.arrival ? finalStopOf(course, train, run) : run.frontM.length - 1);
  const waits = (run.waits ?? []).filter(({ endStep }) => endStep <= end);
  const waitedSteps = sum(waits, ({ startStep, endStep }) => endStep - startStep);
  return { endS: end * STEP_S, riddenS: (end - waitedSteps) * STEP_S };
}
