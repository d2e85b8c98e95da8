// How much energy a stalled train lacks.
import { GRAVITY_MPS2 } from '../../core';
import type { Train } from '../../dynamics';
import { type Course, coastingAcceleration, driveSpeedOf, overlapM, speedForClimb } from '../../dynamics';

const STEP_M = 0.5;

/** The energy that a stalled train lacks, as a height and as a speed at the place where it stalls. */
export interface Shortfall {
  heightM: number;
  speedMps: number;
}

/**
 * Sums the work needed to creep forwards, until a descent has returned it all, a drive takes over, or the track ends.
 */
export function shortfallAt({ incline, zones }: Course, train: Train, frontM: number): Shortfall {
  const { bones } = incline;
  const drivesAhead = zones.filter(
    (zone) => driveSpeedOf(zone.device) !== null && overlapM(bones, zone, train, frontM) <= 0,
  );
  const endM = bones.isClosed ? frontM + bones.lengthM : bones.lengthM;
  let owedM = 0;
  let heightM = 0;
  for (let atM = frontM + STEP_M / 2; atM < endM && owedM >= 0; atM += STEP_M) {
    if (drivesAhead.some((zone) => overlapM(bones, zone, train, atM) > 0)) break;
    owedM -= (coastingAcceleration(incline, train, atM, 0, 1) * STEP_M) / GRAVITY_MPS2;
    heightM = Math.max(heightM, owedM);
  }
  return { heightM, speedMps: speedForClimb(heightM) };
}
