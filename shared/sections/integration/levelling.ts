// Rolling under load also steers, so the roll that ends a force section level has to be searched for.

import { clamp, unwrapAngle } from '../../core';
import { Frame, UP } from '../../geometry';
import type { Levelling } from '../tracing/shape';
import type { Trajectory } from './Trajectory';

/** A two-thousandth of a degree. */
const LEVEL_RAD = 1e-5;
const MAX_TRIES = 20;
const LONGEST_STEP_RAD = 0.8;

const FIRST_GUESS: Levelling = { rollRad: 0, gain: 1 };

export interface Levelled extends Levelling {
  trajectory: Trajectory;
  isLevel: boolean;
}

function rollToLevelRad(trajectory: Trajectory): number {
  const exit = new Frame();
  exit.orientation.copy(trajectory.point(-1).orientation);
  return exit.rollToward(UP);
}

/** By the secant method, with a step halved until it helps. Gives the nearest that it gets. */
export function integrateEndingLevel(integrateWith: (rollRad: number) => Trajectory, guess = FIRST_GUESS): Levelled {
  let best = { trajectory: integrateWith(guess.rollRad), rollRad: guess.rollRad, gain: guess.gain };
  if (best.trajectory.isCutShort) return { ...best, isLevel: false };
  let missingRad = rollToLevelRad(best.trajectory);
  let stepRad = missingRad / best.gain;
  for (let tries = 0; tries < MAX_TRIES && Math.abs(missingRad) > LEVEL_RAD; tries++) {
    stepRad = clamp(stepRad, -LONGEST_STEP_RAD, LONGEST_STEP_RAD);
    const rollRad = best.rollRad + stepRad;
    const trajectory = integrateWith(rollRad);
    const leftRad = trajectory.isCutShort ? Infinity : unwrapAngle(rollToLevelRad(trajectory), missingRad);
    if (Math.abs(leftRad) < Math.abs(missingRad)) {
      best = { trajectory, rollRad, gain: (missingRad - leftRad) / stepRad };
      stepRad = leftRad / best.gain;
      missingRad = leftRad;
    } else {
      // Near the vertical, more roll can mean less bank.
      stepRad /= leftRad * missingRad > 0 && !trajectory.isCutShort ? -2 : 2;
    }
  }
  return { ...best, isLevel: Math.abs(missingRad) <= LEVEL_RAD };
}
