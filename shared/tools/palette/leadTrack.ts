// The plain track that leads a train to a switch or to moving track, at a speed that suits it.
import { createSection, type SectionDraft } from '../../design';
import { createDevice, type Device, trainLengthM } from '../../dynamics';
import type { Approach } from '../../sections';
import { blockBrakeLengthM, brakeLengthM, launchAt, SERVICE_BRAKE_G } from './deviceGoals';

export const WALKING_MPS = 3;
const STOPPING_MARGIN = 1.08;
const BOOST = { speedMps: 9, accelerationG: 0.25 };

export const straightOf = (name: string, lengthM: number, ...devices: Device[]): SectionDraft =>
  createSection('straight', { name, lengthM: Math.ceil(lengthM), devices });

/** A brake whose tyres keep the train at walking pace. */
export const tyres = (): Device => createDevice('brake', { speedMps: WALKING_MPS, decelerationG: SERVICE_BRAKE_G });

/** Brings any train to walking pace, and keeps it moving. */
export function runIn({ train, speedMps }: Approach, leastM = 0): SectionDraft {
  const lengthM = Math.max(leastM, brakeLengthM(train, speedMps, WALKING_MPS, SERVICE_BRAKE_G));
  return straightOf(speedMps > WALKING_MPS + 1 ? 'Brake run' : 'Drive tyres', lengthM, tyres());
}

/** A train can wait on it. */
export function waitingBrake({ train, speedMps }: Approach, releaseMps: number): SectionDraft {
  const device = createDevice('blockBrake', { speedMps: releaseMps, decelerationG: SERVICE_BRAKE_G });
  return straightOf('Waiting brake', blockBrakeLengthM(train, STOPPING_MARGIN * speedMps, SERVICE_BRAKE_G), device);
}

/** Level track. A train that might not coast to its end is given a push at its start. */
export function leadOf(name: string, { train, speedMps }: Approach, lengthM: number): SectionDraft {
  if (speedMps > BOOST.speedMps + 2) return straightOf(name, lengthM);
  // It may have waited just before, and then comes at walking pace.
  const boost = launchAt(train, { fromMps: 0, toMps: BOOST.speedMps }, BOOST.accelerationG);
  const booster = createDevice('launch', { ...boost.settings, toM: boost.lengthM });
  return straightOf(name, Math.max(lengthM, boost.lengthM + trainLengthM(train)), booster);
}
