// The brakes on a return's run-in: one for a lone train, or the block brakes that several trains need.
import { type Running, trainRunning } from '../../analysis';
import type { Track } from '../../build';
import type { Section, TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import { courseOf, createDevice, type Device, holdOn, speedForClimb, traitsOf } from '../../dynamics';
import { connector } from '../../sections';
import { RiddenTrack } from '../checks/riddenTrack';
import { blockBrakeLengthM, brakeLengthM } from '../palette/deviceGoals';

const BRAKE_G = 0.6;
const RELEASE_MPS = 3;
/** The most of its energy that a train is likely to have left at the brakes. */
const ARRIVAL_ENERGY_SHARE = 0.85;
/** After each block brake. Two that touched would be one device, and the station's block needs room beyond a train. */
const GAP_M = 1;
const FASTEST_RUNNINGS: Running[] = [
  { load: 'empty', friction: 'low' },
  { load: 'full', friction: 'low' },
];

export interface BlockNeeds {
  /** Of block brakes on the return. It is 0 for a lone train. */
  count: number;
  /** How much higher than the design's train the review's fastest one could coast. */
  extraEnergyM: number;
}

/** For the open `track` of `design`. Even with blocks enough, trains get a place to wait just outside the station. */
export function blockNeedsOf(design: TrackDesign, track: Track): BlockNeeds {
  const { train, operation } = design;
  if (operation.trains === 1) return { count: 0, extraEnergyM: 0 };
  const course = courseOf(track);
  // One block must always be free, and the station's counts as that one. So there must be as many other holds as trains.
  const holds = course.zones.filter((zone) => holdOn(course, train, zone)).length;
  const energyOfM = (ridden: Train): number | null =>
    new RiddenTrack({ ...design, train: ridden }, track).energyHeightAt(track.bones.lengthM);
  const usualM = energyOfM(train);
  const gainsM = FASTEST_RUNNINGS.map((running) => {
    const fastM = energyOfM({ ...train, ...trainRunning(train, running) });
    return fastM === null || usualM === null ? 0 : fastM - usualM;
  });
  return { count: Math.max(1, operation.trains - holds), extraEnergyM: Math.max(0, ...gainsM) };
}

/** For a train that starts the return able to coast `spareM` above the station. */
export function returnBrakes(
  train: Train,
  spareM: number,
  { count, extraEnergyM }: BlockNeeds,
): { runInM: number; devices: Device[] } {
  const longestM = connector.fields.runInM.max;
  if (count === 0) {
    const arrivalMps = speedForClimb(ARRIVAL_ENERGY_SHARE * spareM);
    const runInM = Math.min(longestM, brakeLengthM(train, arrivalMps, RELEASE_MPS, BRAKE_G));
    return { runInM, devices: [createDevice('brake', { decelerationG: BRAKE_G, fromM: -runInM })] };
  }
  // The first must stop the fastest train even if it loses nothing on the way. The others only hold one that creeps in.
  const speedsMps = [speedForClimb(spareM + extraEnergyM), ...Array<number>(count - 1).fill(RELEASE_MPS)];
  let behindM = 0;
  const devices = speedsMps.toReversed().map((speedMps) => {
    const toM = -(behindM + GAP_M);
    behindM += GAP_M + blockBrakeLengthM(train, speedMps, BRAKE_G);
    return createDevice('blockBrake', { speedMps: RELEASE_MPS, decelerationG: BRAKE_G, fromM: -behindM, toM });
  });
  return { runInM: Math.min(longestM, behindM), devices: devices.reverse() };
}

/** Whether a return has only such brakes as it came with. Anything more on it is the user's own work. */
export function hasOnlyReturnBrakes({ devices }: Section): boolean {
  if (devices.length === 1 && devices[0].kind === 'brake') return true;
  return devices.every(
    ({ kind, toM }, index) => kind === 'blockBrake' && toM === (devices[index + 1]?.fromM ?? 0) - GAP_M,
  );
}

/** A new return brings brakes of its own, but would lose any other device. */
export const hasOnlyBrakes = ({ devices }: Section): boolean =>
  devices.every((device) => traitsOf(device).isFinalBrake);
