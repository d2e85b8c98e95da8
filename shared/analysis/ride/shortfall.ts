// How much energy a stalled train lacks.
import { GRAVITY_MPS2 } from '../../core';
import type { Train } from '../../dynamics';
import { type Course, coastingAcceleration, driveSpeedOf, legAt, overlapM, speedForClimb } from '../../dynamics';

const STEP_M = 0.5;

/** The energy that a stalled train lacks, as a height and as a speed at the place where it stalls. */
export interface Shortfall {
  heightM: number;
  speedMps: number;
}

/**
 * Sums the work needed to creep on, until a descent has returned it all, a drive takes over, or the track ends.
 */
export function shortfallAt(course: Course, train: Train, frontM: number): Shortfall {
  const { incline, zones } = course;
  const { bones } = incline;
  const drivesAhead = zones.filter(
    (zone) => driveSpeedOf(zone.device) !== null && overlapM(bones, zone, train, frontM) <= 0,
  );
  const whole = { startM: 0, endM: bones.isClosed ? frontM + bones.lengthM : bones.lengthM, direction: 1 } as const;
  const { startM, endM, direction } = legAt(course, frontM) ?? whole;
  const roomM = direction > 0 ? endM - frontM : frontM - startM;
  let owedM = 0;
  let heightM = 0;
  for (let onM = STEP_M / 2; onM < roomM && owedM >= 0; onM += STEP_M) {
    const atM = frontM + direction * onM;
    if (drivesAhead.some((zone) => overlapM(bones, zone, train, atM) > 0)) break;
    owedM -= (direction * coastingAcceleration(incline, train, atM, 0, direction) * STEP_M) / GRAVITY_MPS2;
    heightM = Math.max(heightM, owedM);
  }
  return { heightM, speedMps: speedForClimb(heightM) };
}
