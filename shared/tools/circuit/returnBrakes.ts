// The brakes on a return's run-in: one for a lone train, or the block brakes that several trains need.
import { type Running, trainRunning } from '../../analysis';
import type { Section } from '../../design';
import type { Train } from '../../dynamics';
import {
  climbFromSpeed,
  courseOf,
  createDevice,
  type Device,
  holdOn,
  homeOf,
  originalOf,
  speedForClimb,
  stopTimeOf,
  traitsOf,
  type Zone,
} from '../../dynamics';
import { connector } from '../../sections';
import type { Ground } from '../../site';
import { RiddenTrack } from '../checks/riddenTrack';
import { blockBrakeLengthM, brakeLengthM } from '../palette/deviceGoals';

export const BRAKE_G = 0.7;
const RELEASE_MPS = 3;
/** How hard drive tyres can hold a train back, where the return runs downhill. */
const TYRES_G = 0.3;
/** After each block brake. Two that touched would be one device, and the station's block needs room beyond a train. */
const GAP_M = 1;
const RUNNINGS = (['low', 'high'] as const).flatMap((friction): Running[] => [
  { load: 'empty', friction },
  { load: 'full', friction },
]);

export interface BrakeNeeds {
  /** Of block brakes on the return. It is 0 for a lone train. */
  count: number;
  /** How much higher than the design's train the review's fastest one could coast, and how much less its slowest. */
  extraEnergyM: number;
  shortfallM: number;
  /** The train sets off too slowly to coast home, so drive tyres take it as far as the brakes. */
  hasTyres?: boolean;
}

/**
 * For the open track that `usual` rides. Even with blocks enough, trains get a place to wait just outside the station.
 */
export function brakeNeedsOf(usual: RiddenTrack, ground: Ground): BrakeNeeds {
  const { design, track, train } = usual;
  const usualM = usual.energyHeightAt(track.bones.lengthM);
  const gainsM = RUNNINGS.map((running) => {
    if (usualM === null) return 0;
    const other = new RiddenTrack({ ...design, train: { ...train, ...trainRunning(train, running) } }, track, ground);
    return (other.energyHeightAt(track.bones.lengthM) ?? usualM) - usualM;
  });
  const course = courseOf(track);
  // One block must always be free, and the station's counts as that one. So there must be as many other holds as
  // trains.
  const home = homeOf(course, train)?.zone;
  const canHold = (zone: Zone): boolean => holdOn(course, train, zone) !== null || stopTimeOf(zone.device) > 0;
  const others = course.zones.filter((zone) => canHold(zone) && originalOf(zone) !== (home && originalOf(home)));
  const holds = new Set(others.map(originalOf)).size;
  // With no station, no blocks would let a second train run, and a search for room for them could be long.
  const trains = home ? design.operation.trains : 1;
  return {
    count: trains === 1 ? 0 : Math.max(1, trains - holds),
    extraEnergyM: Math.max(0, ...gainsM),
    shortfallM: -Math.min(0, ...gainsM),
  };
}

/**
 * For a train that starts the return able to coast `spareM` above the station. They must stop the fastest train even
 * if it loses nothing on the way.
 */
function runInBrakes(
  train: Train,
  spareM: number,
  { count, extraEnergyM }: BrakeNeeds,
  decelerationG = BRAKE_G,
): { runInM: number; devices: Device[] } {
  const longestM = connector.fields.runInM.max;
  const fastestMps = speedForClimb(spareM + extraEnergyM);
  if (count === 0) {
    const runInM = Math.min(longestM, brakeLengthM(train, fastestMps, RELEASE_MPS, decelerationG));
    return { runInM, devices: [createDevice('brake', { decelerationG, fromM: -runInM })] };
  }
  // After the first, they only hold a train that creeps in.
  const speedsMps = [fastestMps, ...Array<number>(count - 1).fill(RELEASE_MPS)];
  let behindM = 0;
  const devices = speedsMps.toReversed().map((speedMps) => {
    const toM = -(behindM + GAP_M);
    behindM += GAP_M + blockBrakeLengthM(train, speedMps, decelerationG);
    return createDevice('blockBrake', { speedMps: RELEASE_MPS, decelerationG, fromM: -behindM, toM });
  });
  return { runInM: Math.min(longestM, behindM), devices: devices.reverse() };
}

/** The brakes of a return, and any drive tyres that lead to them. `runInM` is the length of the brakes. */
export function returnBrakes(
  train: Train,
  spareM: number,
  needs: BrakeNeeds,
  decelerationG = BRAKE_G,
): { runInM: number; devices: Device[] } {
  const { runInM, devices } = runInBrakes(
    train,
    needs.hasTyres ? climbFromSpeed(RELEASE_MPS) : spareM,
    needs,
    decelerationG,
  );
  if (!needs.hasTyres) return { runInM, devices };
  const tyres = createDevice('brake', { decelerationG: TYRES_G, toM: devices[0].fromM });
  return { runInM, devices: [tyres, ...devices] };
}

const isTyres = (device: Device): boolean =>
  device.kind === 'brake' && device.decelerationG === TYRES_G && device.fromM === undefined;

/** Whether a return has only such brakes as it came with. Anything more on it is the user's own work. */
export function hasOnlyReturnBrakes(section: Section): boolean {
  const devices = section.devices.filter((device) => !isTyres(device));
  if (devices.length === 1 && devices[0].kind === 'brake') return true;
  return devices.every(
    ({ kind, toM }, index) => kind === 'blockBrake' && toM === (devices[index + 1]?.fromM ?? 0) - GAP_M,
  );
}

/** A new return brings brakes of its own, but would lose any other device. */
export const hasOnlyBrakes = ({ devices }: Section): boolean =>
  devices.every((device) => traitsOf(device).isFinalBrake);
