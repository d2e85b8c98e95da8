// Rolling under load also steers, so the roll that ends a force section level has to be searched for.
import { clamp, unwrapAngle } from '../../core';
import { Frame, UP } from '../../geometry';
import type { March } from './march';

/** A two-thousandth of a degree. */
const LEVEL_RAD = 1e-5;
const MAX_TRIES = 20;
const LONGEST_STEP_RAD = 0.8;

export interface Levelling {
  rollRad: number;
  /** How much the exit's bank changes with it. */
  gain: number;
}

const FIRST_GUESS: Levelling = { rollRad: 0, gain: 1 };

export interface Levelled extends Levelling {
  marched: March;
  isLevel: boolean;
}

function rollToLevelRad(marched: March): number {
  const exit = new Frame();
  exit.orientation.copy(marched.footstep(-1).orientation);
  return exit.rollToward(UP);
}

/** By the secant method, with a step halved until it helps. Gives the nearest that it gets. */
export function marchEndingLevel(marchWith: (rollRad: number) => March, guess = FIRST_GUESS): Levelled {
  let best = { marched: marchWith(guess.rollRad), rollRad: guess.rollRad, gain: guess.gain };
  if (best.marched.isCutShort) return { ...best, isLevel: false };
  let missingRad = rollToLevelRad(best.marched);
  let stepRad = missingRad / best.gain;
  for (let tries = 0; tries < MAX_TRIES && Math.abs(missingRad) > LEVEL_RAD; tries++) {
    stepRad = clamp(stepRad, -LONGEST_STEP_RAD, LONGEST_STEP_RAD);
    const rollRad = best.rollRad + stepRad;
    const marched = marchWith(rollRad);
    const leftRad = marched.isCutShort ? Infinity : unwrapAngle(rollToLevelRad(marched), missingRad);
    if (Math.abs(leftRad) < Math.abs(missingRad)) {
      best = { marched, rollRad, gain: (missingRad - leftRad) / stepRad };
      stepRad = leftRad / best.gain;
      missingRad = leftRad;
    } else {
      // Near the vertical, more roll can mean less bank.
      stepRad /= leftRad * missingRad > 0 && !marched.isCutShort ? -2 : 2;
    }
  }
  return { ...best, isLevel: Math.abs(missingRad) <= LEVEL_RAD };
}
