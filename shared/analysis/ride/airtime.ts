// Airtime: being lifted from the seat, with nothing else bearing one's weight.

import { sum } from 'd3-array';
import type { Forces } from '../../dynamics';
import { STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import { INVERTED_UPRIGHTNESS } from './figures';

/** Just above 0, so that rounding cannot decide whether a hill that is shaped for 0 g has airtime. */
const AIRTIME_G = 0.02;
/** Airtime stronger than this throws riders against the restraint. There is no agreed figure. */
export const EJECTOR_G = -0.5;
/** At rest and tilted past 90° but not 135°, the force across the seat is at least this, and outweighs the one out of it. */
const LYING_G = 0.7;
/** A push across the seat that is shorter than this does not count as bearing the rider's weight. */
const LYING_STEPS = 1.5 * STEPS_PER_SECOND;
/** An inverted rider whom the restraint pulls harder than this hangs from it. */
const HANGING_G = -0.5;

/**
 * 1 at each step of airtime, and otherwise 0. The forces are filtered, and on the axes of an upright seat.
 * Hanging upside down feels just like ejector airtime, and only `uprightness`, which a recording lacks, tells them apart.
 */
export function airborneOf({ vertical, lateral, longitudinal }: Forces, uprightness?: Float64Array): Float64Array {
  const airborne = new Float64Array(vertical.length);
  let lyingFrom = 0;
  for (let step = 0; step < airborne.length; step++) {
    const isHanging =
      vertical[step] < HANGING_G && uprightness !== undefined && uprightness[step] < INVERTED_UPRIGHTNESS;
    airborne[step] = Number(vertical[step] < AIRTIME_G && !isHanging);
    const acrossG = Math.sqrt(lateral[step] ** 2 + longitudinal[step] ** 2);
    if (acrossG < Math.max(LYING_G, -vertical[step])) lyingFrom = step + 1;
    else if (step - lyingFrom >= LYING_STEPS) airborne.fill(0, step - LYING_STEPS, step + 1);
  }
  return airborne;
}

export const airtimeOfS = (airborne: Float64Array): number => sum(airborne) * STEP_S;
