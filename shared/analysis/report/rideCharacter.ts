// A simulated ride's character, with the places on the track.
import { GRAVITY_MPS2 } from '../../core';
import { overlapM, perAxis, STEPS_PER_SECOND, traitsOf } from '../../dynamics';
import { placeOnTrack, sectionAt } from '../../geometry';
import {
  type Character,
  characterOfForces,
  feltForcesOf,
  type Pump,
  QUIET_G,
  type TrackPeriod,
} from '../character/character';
import { type AmongRealRides, amongRealRides } from '../character/standing';
import type { Period } from '../ride/periods';
import { leavesRails } from '../ride/ride';
import type { Report } from './report';

/** Faster than a lift, and than the way from the brakes to the station. */
const UNDER_WAY_MPS = 8;
const QUIET_ROLL_DPS = 30;

export type RideCharacter = Character<Pump & TrackPeriod, TrackPeriod>;

/** For the reported seat, on the car's axes, and up to where the ride fails if it does. */
export function characterOf({ onCar, ratedSteps, rated, run, track, trace, train, course }: Report): RideCharacter {
  const { bones, sections } = track;
  const devices = course.zones.filter(({ device }) => !traitsOf(device).spin);
  const felt = feltForcesOf(perAxis(onCar, (column) => column.subarray(0, ratedSteps)));
  const character = characterOfForces(felt, rated.intensity, {
    isDriven: (step) => devices.some((zone) => overlapM(bones, zone, train, run.frontM[step]) > 0),
    isUnderWay: (step) => Math.abs(run.speedMps[step]) > UNDER_WAY_MPS,
    isEventful: (step) =>
      Math.abs(run.accelerationMps2[step]) > QUIET_G * GRAVITY_MPS2 ||
      Math.abs(trace.rollRateDps[step]) > QUIET_ROLL_DPS,
  });

  const placeAt = (timeS: number): number => placeOnTrack(bones, trace.distanceM[Math.round(timeS * STEPS_PER_SECOND)]);
  const placed = ({ startS, endS }: Period, timeS: number): TrackPeriod => {
    const distanceM = placeAt(timeS);
    const { section, label } = sectionAt(sections, distanceM);
    const span = { startM: placeAt(startS), endM: placeAt(endS) };
    return { startS, endS, ...span, timeS, distanceM, sectionId: section.id, section: label };
  };
  return {
    ...character,
    pumps: character.pumps.map((pump) => ({ ...pump, ...placed(pump, pump.timeS) })),
    deadStretches: character.deadStretches.map((period) => placed(period, (period.startS + period.endS) / 2)),
  };
}

export function rideAmongRealRides(report: Report, character: RideCharacter): AmongRealRides {
  const { run, train } = report;
  const [hasFailed, isUnfinished] = [run.outcome !== 'completed', leavesRails(report)];
  return amongRealRides(character, {
    isPartial: hasFailed || isUnfinished,
    hasFailed,
    notes: [
      hasFailed && 'The train does not finish the ride, so only the part before it fails is set beside whole rides.',
      isUnfinished && 'The track has an open end, so only the part that is built is set beside whole rides.',
      train.body?.kind === 'boat' && 'None of the real rides is a water ride.',
      train.seating === 'flying' && 'No real ride here is a flying coaster. Vertical is through the rider’s chest.',
    ],
  });
}
