// What went wrong with the train's journey, and where.

import type { BuildProblem } from '../../build';
import { GRAVITY_MPS2 } from '../../core';
import {
  HARDEST_REAL_STOP_G,
  isShuttleStation,
  legAt,
  MAX_RIDE_S,
  STEP_S,
  trainLengthM,
  trainSpanM,
} from '../../dynamics';
import { createFault, type Fault } from '../findings/fault';
import { type Finding, namedPlace, placeAtStep, placeOnRide } from '../findings/finding';
import { leavesRails, type Ride } from '../ride/ride';
import { shortfallAt } from '../ride/shortfall';
import type { Measure } from '../rules/rule';
import { afterWaterAt, isAfloatAt } from './afterWater';

const lastStep = ({ run }: Ride): number => run.frontM.length - 1;

/** For a train that leaves the track: the speed that it still has, where it should have none. */
function speedAtEnd(ride: Ride): Measure {
  return { value: Math.abs(ride.run.speedMps[lastStep(ride)]), limit: 0, unit: 'm/s' };
}

function stallFinding(ride: Ride, step: number, rule: 'stall' | 'rollback' | 'shuttle'): Finding {
  const frontM = ride.run.frontM[step];
  const shortfall = shortfallAt(ride.course, ride.train, frontM);
  const fault = createFault(rule, {
    value: shortfall.heightM,
    limit: 0,
    unit: 'm',
    lackMps: shortfall.speedMps,
    afterWater: afterWaterAt(ride, step),
    ...namedPlace(ride.track, frontM),
  });
  return { ...fault, ...placeAtStep(ride, step), shortfall };
}

export function outcomeFinding(ride: Ride): Finding | null {
  const { outcome, rollbackStep, frontM, speedMps, isHalted } = ride.run;
  // The signalling's own fault says why.
  if (isHalted) return null;
  if (rollbackStep !== null && outcome === 'completed') return stallFinding(ride, rollbackStep, 'shuttle');
  const way = legAt(ride.course, frontM[rollbackStep ?? 0])?.direction ?? 1;
  if (rollbackStep !== null && way * speedMps[rollbackStep] < 0) return stallFinding(ride, rollbackStep, 'rollback');
  const end = lastStep(ride);
  const atEnd = (fault: Fault): Finding => ({ ...fault, ...placeAtStep(ride, end) });
  const place = namedPlace(ride.track, frontM[end]);
  switch (outcome) {
    case 'valleyed':
      if (!isAfloatAt(ride, end)) return stallFinding(ride, end, 'stall');
      return atEnd(createFault('stall', { ...speedAtEnd(ride), ...place, isAfloat: true }));
    case 'stopped':
      return atEnd(
        createFault('held', {
          value: ride.track.network ? place.atM : frontM[end],
          limit: ride.track.bones.lengthM,
          unit: 'm',
          ...place,
        }),
      );
    case 'ran-off-end':
      return atEnd(createFault('ran-off-end', speedAtEnd(ride)));
    case 'timed-out': {
      const swingsForEver = end * STEP_S < MAX_RIDE_S - STEP_S;
      return atEnd(createFault('timed-out', { value: end * STEP_S, limit: MAX_RIDE_S, unit: 's', swingsForEver }));
    }
    case 'completed':
      return null;
  }
}

function arrivalFinding(ride: Ride): Finding | null {
  const { arrival } = ride.run;
  if (!arrival || arrival.decelerationMps2 <= HARDEST_REAL_STOP_G * GRAVITY_MPS2) return null;
  const [value, entryMps] = [arrival.decelerationMps2 / GRAVITY_MPS2, Math.abs(arrival.speedMps)];
  return {
    ...createFault('station-arrival', { value, limit: HARDEST_REAL_STOP_G, unit: 'g', entryMps }),
    ...placeAtStep(ride, arrival.step),
  };
}

function shortTrackFinding(ride: Ride): Finding | null {
  const { isClosed, lengthM } = ride.track.bones;
  // On a circuit the nose would meet the tail. Open track need only carry the middle of each car.
  const limit = isClosed ? trainLengthM(ride.train) : trainSpanM(ride.train);
  if (lengthM >= limit) return null;
  return {
    ...createFault('short-track', { value: lengthM, limit, unit: 'm', isClosed }, isClosed ? 'error' : 'warning'),
    ...placeAtStep(ride, 0),
  };
}

const BUILD_RULES = { shape: 'geometry', speed: 'out-of-speed', pin: 'pin', route: 'route' } as const;

function geometryFinding(ride: Ride, problem: BuildProblem | null): Finding | null {
  if (!problem) return null;
  const { sections, bones } = ride.track;
  const { sectionId, message, cause = 'shape' } = problem;
  const built = sections.find(({ section }) => section.id === sectionId);
  const place = built
    ? placeOnRide(ride, built.endM)
    : { ...placeAtStep(ride, lastStep(ride)), distanceM: bones.lengthM };
  // The value is the number of sections that were built, and the limit counts this one too.
  const measure: Measure = { value: sections.length, limit: sections.length + 1, unit: 'sections' };
  return {
    ...createFault(BUILD_RULES[cause], { ...measure, problem: message, endsTrack: !built }),
    ...place,
    sectionId,
  };
}

/** On open track the ride counts as completed at the far end, but a shuttle is meant to turn back before it. */
function overrunFinding(ride: Ride): Finding | null {
  if (!leavesRails(ride) || !ride.course.zones.some(({ device }) => isShuttleStation(device))) return null;
  return { ...createFault('overrun', speedAtEnd(ride)), ...placeAtStep(ride, lastStep(ride)) };
}

export function journeyFindingsOf(ride: Ride, problem: BuildProblem | null): Finding[] {
  const findings = [
    geometryFinding(ride, problem),
    outcomeFinding(ride),
    overrunFinding(ride),
    arrivalFinding(ride),
    shortTrackFinding(ride),
  ];
  return findings.filter((finding) => finding !== null);
}
