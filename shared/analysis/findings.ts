// What went wrong with the train's journey, where, and what might help.
import type { Train } from '../design/settings';
import { STEP_S } from '../ride/clock';
import { isShuttleStation } from '../ride/devices/shuttling';
import { MAX_RIDE_S } from '../ride/simulate';
import type { Course } from '../ride/stepper';
import { trainLengthM, trainSpanM } from '../ride/train';
import type { BuildProblem } from '../track/buildTrack';
import { describeSpeed, GRAVITY_MPS2 } from '../units';
import { describeDepth } from './clearance/intrusions';
import { conveyorHint, isAfloatAt } from './conveyorHint';
import {
  describePlace,
  error,
  type Fault,
  type Finding,
  placeAtStep,
  placeOnRide,
  type Ridden,
  warning,
} from './finding';
import { shortfallAt } from './shortfall';

export type { Finding };

export interface Ride extends Ridden {
  course: Course;
  train: Train;
}

/** EN 13814's design figure for an emergency stop, as publicly reported. */
export const HARDEST_REAL_STOP_G = 0.7;

const lastStep = ({ run }: Ride): number => run.frontM.length - 1;

/** For a train that leaves the track: the speed that it still has, where it should have none. */
function speedAtEnd(ride: Ride): Pick<Fault, 'value' | 'limit' | 'unit'> {
  return { value: Math.abs(ride.run.speedMps[lastStep(ride)]), limit: 0, unit: 'm/s' };
}

function stallFinding(
  ride: Ride,
  step: number,
  fault: Pick<Fault, 'rule' | 'severity' | 'hint'>,
  describe: (place: string) => string,
): Finding {
  const frontM = ride.run.frontM[step];
  const shortfall = shortfallAt(ride.course, ride.train, frontM);
  const lack = `It is ${describeDepth(shortfall.heightM)} of height short, or ${describeSpeed(shortfall.speedMps)} at that spot.`;
  const message = `${describe(describePlace(ride.track, frontM))} ${lack}`;
  return { ...fault, message, value: shortfall.heightM, limit: 0, unit: 'm', ...placeAtStep(ride, step), shortfall };
}

export function outcomeFinding(ride: Ride): Finding | null {
  const { outcome, rollbackStep, frontM, speedMps } = ride.run;
  if (rollbackStep !== null && outcome === 'completed') {
    const fault = { ...warning('shuttle'), hint: 'For a shuttle, set the station’s turn-backs.' };
    const describe = (place: string): string => `The train turns back at ${place}, and returns to the station.`;
    return stallFinding(ride, rollbackStep, fault, describe);
  }
  if (rollbackStep !== null && speedMps[rollbackStep] < 0) {
    const hint = conveyorHint(ride, rollbackStep) ?? 'Lower this part, or give the train more speed before it.';
    const fault = { ...error('rollback'), hint };
    return stallFinding(ride, rollbackStep, fault, (place) => `The train stalls at ${place}, and rolls back.`);
  }
  const end = lastStep(ride);
  switch (outcome) {
    case 'valleyed': {
      if (isAfloatAt(ride, end)) {
        const fault = {
          ...error('stall'),
          hint: 'Lift it out with a Conveyor, or carry it on in a Channel. Both are in the palette’s Water and spin tab.',
        };
        const message = `The boat is stuck in the water at ${describePlace(ride.track, frontM[end])}.`;
        return { ...fault, message, ...speedAtEnd(ride), ...placeAtStep(ride, end) };
      }
      const hint = conveyorHint(ride, end) ?? 'Lower this part, or add a lift, a launch or a slope before it.';
      const fault = { ...error('stall'), hint };
      return stallFinding(ride, end, fault, (place) => `The train comes to rest at ${place}.`);
    }
    case 'stopped':
      return {
        ...error('held'),
        message: `The train is held at ${describePlace(ride.track, frontM[end])}, and is never released.`,
        value: frontM[end],
        limit: ride.track.bones.lengthM,
        unit: 'm',
        hint: 'Give the brake a release speed above 0, and drive tyres.',
        ...placeAtStep(ride, end),
      };
    case 'ran-off-end':
      return {
        ...error('ran-off-end'),
        message: 'The train rolls backwards off the start of the track.',
        ...speedAtEnd(ride),
        hint: 'If it is meant to swing, add a rear spike.',
        ...placeAtStep(ride, end),
      };
    case 'timed-out':
      return {
        ...error('timed-out'),
        message:
          end * STEP_S < MAX_RIDE_S - STEP_S
            ? 'The train swings to and fro for ever.'
            : `The ride has not ended after ${MAX_RIDE_S / 60} minutes.`,
        value: end * STEP_S,
        limit: MAX_RIDE_S,
        unit: 's',
        hint: 'Look for a crawl, such as through deep water, or for a train that swings with no friction to stop it.',
        ...placeAtStep(ride, end),
      };
    case 'completed':
      return null;
  }
}

function arrivalFinding(ride: Ride): Finding | null {
  const { arrival } = ride.run;
  if (!arrival || arrival.decelerationMps2 <= HARDEST_REAL_STOP_G * GRAVITY_MPS2) return null;
  const stopG = arrival.decelerationMps2 / GRAVITY_MPS2;
  const speed = describeSpeed(Math.abs(arrival.speedMps));
  return {
    ...error('station-arrival'),
    message: `The train reaches the station at ${speed} and needs ${stopG.toFixed(1)} g to stop.`,
    value: stopG,
    limit: HARDEST_REAL_STOP_G,
    unit: 'g',
    hint: 'Brake it harder, or sooner.',
    ...placeAtStep(ride, arrival.step),
  };
}

function shortTrackFinding(ride: Ride): Finding | null {
  const { isClosed, lengthM } = ride.track.bones;
  // On a circuit the nose would meet the tail. Open track need only carry the middle of each car.
  const limit = isClosed ? trainLengthM(ride.train) : trainSpanM(ride.train);
  if (lengthM >= limit) return null;
  return {
    ...(isClosed ? error : warning)('short-track'),
    message: `The ${isClosed ? 'circuit' : 'track'} is shorter than the train.`,
    value: lengthM,
    limit,
    unit: 'm',
    hint: 'Add track, or take off cars.',
    ...placeAtStep(ride, 0),
  };
}

const BUILD_FAULTS = {
  shape: { ...error('geometry'), hint: 'Change or delete this section.' },
  speed: { ...error('out-of-speed'), hint: 'Shorten or ease its curves, or give the train more speed before it.' },
  pin: { ...error('pin'), hint: 'Mark more sections as slack, put a connector before the pin, or unpin it.' },
};

function geometryFinding(ride: Ride, problem: BuildProblem | null): Finding | null {
  if (!problem) return null;
  const { sections, bones } = ride.track;
  const { sectionId, message, cause = 'shape' } = problem;
  const built = sections.find(({ section }) => section.id === sectionId);
  const { hint, ...fault } = BUILD_FAULTS[cause];
  const place = built
    ? placeOnRide(ride, built.endM)
    : { ...placeAtStep(ride, lastStep(ride)), distanceM: bones.lengthM };
  return {
    ...fault,
    // The count that was built, against the count with this one.
    value: sections.length,
    limit: sections.length + 1,
    unit: 'sections',
    hint: built ? hint : `${hint} The track ends before it.`,
    ...place,
    sectionId,
    message,
  };
}

/** Whether the ride ends with the train running off the far end of the rails. */
export const leavesRails = ({ run, track }: Ridden): boolean =>
  run.outcome === 'completed' && !track.bones.isClosed && !run.arrival;

/** On open track the ride counts as completed at the far end, but a shuttle is meant to turn back before it. */
function overrunFinding(ride: Ride): Finding | null {
  if (!leavesRails(ride) || !ride.course.zones.some(({ device }) => isShuttleStation(device))) return null;
  return {
    ...error('overrun'),
    message: 'The shuttle runs off the far end of the track.',
    ...speedAtEnd(ride),
    hint: 'End it with a spike tall enough to turn it back.',
    ...placeAtStep(ride, lastStep(ride)),
  };
}

export function findingsOf(ride: Ride, problem: BuildProblem | null): Finding[] {
  const findings = [
    geometryFinding(ride, problem),
    outcomeFinding(ride),
    overrunFinding(ride),
    arrivalFinding(ride),
    shortTrackFinding(ride),
  ];
  return findings.filter((finding) => finding !== null);
}
