// Whether a block brake can stop a train, were the block ahead taken.

import { offsetFromMiddleM } from '../../geometry';
import type { Course } from '../course/course';
import { directionOf, type Zone } from '../devices/zones';
import type { Run } from '../stepper/run';
import { MAX_RIDE_S } from '../stepper/simulate';
import { motionOf } from '../stepper/stepper';
import { placeTrain } from '../stepper/trainState';
import { STEPS_PER_SECOND } from '../train/clock';
import type { Train } from '../train/trainFields';
import { endOfBlockOn, holdOn } from './blocks';
import { leadingEndOf } from './itinerary';

function turnBacksBefore({ speedMps }: Run, step: number): number {
  let [turnBacks, direction] = [0, 0];
  for (const speed of speedMps.subarray(0, step + 1)) {
    if (speed * direction < 0) turnBacks++;
    if (speed > 0 || (speed < 0 && direction !== 0)) direction = speed;
  }
  return turnBacks;
}

/**
 * Restarts the simulation from a step of the run with the brake closed. Returns the speed at the brake's end, or null
 * if the train stops.
 */
export function runThroughMps(course: Course, train: Train, run: Run, zone: Zone, step: number): number | null {
  const direction = directionOf(zone);
  const startM = leadingEndOf(train, run.frontM[step], direction);
  // On a circuit, the train may meet the brake a lap on.
  const lapM = startM - offsetFromMiddleM(course.incline.bones, zone, startM) - (zone.startM + zone.endM) / 2;
  const endM = endOfBlockOn(zone, train) + lapM;
  if (direction * (endM - startM) <= 0) return null;
  // On a brake a car is on its wheels, and its spin does nothing to the train's speed.
  const state = placeTrain(course, { ...train, body: undefined }, run.frontM[0], run.speedMps[step]);
  state.frontM = run.frontM[step];
  state.turnBacks = turnBacksBefore(run, step);
  if (course.network) state.plannedTurnBacks = state.turnBacks;
  state.hold = holdOn(course, train, zone, lapM);
  const motion = motionOf(course, state);
  for (let steps = 0; direction * state.speedMps > 0 && steps < MAX_RIDE_S * STEPS_PER_SECOND; steps++) {
    motion.advance();
    if (direction * (leadingEndOf(train, state.frontM, direction) - endM) > 0) return Math.abs(state.speedMps);
  }
  return null;
}
