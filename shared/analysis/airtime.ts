// Airtime: being lifted from the seat, with nothing else bearing one's weight.
import { STEP_S } from '../ride/clock';
import type { Forces } from '../ride/seatForces';
import { INVERTED_UPRIGHTNESS } from './figures';

/** Just above 0, so that rounding cannot decide whether a hill that is shaped for 0 g has airtime. */
export const AIRTIME_G = 0.02;
/** Airtime stronger than this throws riders against the restraint. There is no agreed figure. */
export const EJECTOR_G = -0.5;
/** A backrest, a side or a restraint that pushes harder than this bears most of the rider's weight. */
const BORNE_G = 0.5;

/**
 * 1 at each step of airtime, and otherwise 0. The forces are filtered, and on the axes of an upright seat.
 *
 * At rest and tilted past 90° but not 135°, the force across the seat is at least 0.71 g and outweighs the one out
 * of it, so a rider who lies on their back or side has none. Hanging upside down feels just like ejector airtime,
 * and only `uprightness`, which a recording lacks, tells the two apart.
 */
export function airborneOf({ vertical, lateral, longitudinal }: Forces, uprightness?: Float64Array): Float64Array {
  const airborne = new Float64Array(vertical.length);
  for (let step = 0; step < airborne.length; step++) {
    if (vertical[step] >= AIRTIME_G) continue;
    const liftG = -vertical[step];
    const isLying = Math.hypot(lateral[step], longitudinal[step]) > Math.max(BORNE_G, liftG);
    const isHanging = liftG > BORNE_G && uprightness !== undefined && uprightness[step] < INVERTED_UPRIGHTNESS;
    airborne[step] = Number(!isLying && !isHanging);
  }
  return airborne;
}

export const airtimeOfS = (airborne: Float64Array): number => airborne.reduce((sum, step) => sum + step, 0) * STEP_S;
