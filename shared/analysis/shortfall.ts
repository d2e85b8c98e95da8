import type { Train } from '../design/settings';
import { coastingAcceleration } from '../ride/coasting';
import { type Course, overlapM } from '../ride/stepper';
import { GRAVITY_MPS2 } from '../units';

const STEP_M = 0.5;
const DRIVES = new Set(['station', 'lift', 'cableLift', 'launch']);

/** The energy that a stalled train lacks, as a height and as a speed at the place where it stalls. */
export interface Shortfall {
  heightM: number;
  speedMps: number;
}

/** Sums the work needed to creep on, until the track runs downhill, a drive takes over, or the track ends. */
export function shortfallAt({ incline, zones }: Course, train: Train, frontM: number): Shortfall {
  const { bones } = incline;
  const drivesAhead = zones.filter((zone) => DRIVES.has(zone.device.kind) && overlapM(bones, zone, train, frontM) <= 0);
  const endM = bones.isClosed ? frontM + bones.lengthM : bones.lengthM;
  let heightM = 0;
  for (let atM = frontM + STEP_M / 2; atM < endM; atM += STEP_M) {
    const accelerationMps2 = coastingAcceleration(incline, train, atM, 0, 1);
    if (accelerationMps2 > 0 || drivesAhead.some((zone) => overlapM(bones, zone, train, atM) > 0)) break;
    heightM -= (accelerationMps2 * STEP_M) / GRAVITY_MPS2;
  }
  return { heightM, speedMps: Math.sqrt(2 * GRAVITY_MPS2 * heightM) };
}
