// Where a ride can be interrupted: each place where a train can be made to wait, and each push of a launch.

import type { Track } from '../../build';
import { quoted } from '../../core';
import type { Course, Hold, Itinerary, LaunchPass, Train, Zone } from '../../dynamics';
import {
  blocksOf,
  isBlockBrake,
  isLaunch,
  itineraryOf,
  originalOf,
  passesOf,
  plannedTurnBacksOf,
} from '../../dynamics';
import { zoneName } from '../findings/zoneName';
import { isBareTrack } from '../ride/ride';

/** For each stage, the lap that it is in: 0, or 1 for the second of two that are taken in turn. */
const lapsOfStages = ({ stages }: Itinerary): number[] =>
  stages.map((_, index) => stages.slice(0, index).filter(({ leg }) => leg.exit?.kind === 'lap').length);

const nameOn = (track: Track, lap: number, zone: Zone): string =>
  `${quoted(zoneName(track, zone))}${lap > 0 ? ' on the other way round' : ''}`;

/** Stations, stops and moving track are left out, since every train sets off from rest there. */
export function restartsOf(track: Track, course: Course, train: Train): { name: string; hold: Hold }[] {
  const itinerary = itineraryOf(course, train);
  const laps = lapsOfStages(itinerary);
  // A shuttle's lift may be met in the middle of its swings, and a restart cannot take those up.
  const isShuttle = !course.network && plannedTurnBacksOf(course.zones) > 0;
  return blocksOf(course, train, itinerary).flatMap(({ hold, halt, stage }) =>
    hold && halt.kind === 'signal' && (!isShuttle || isBlockBrake(hold.zone.device))
      ? { name: nameOn(track, laps[stage], hold.zone), hold }
      : [],
  );
}

/** A train may leave bare track by either end, so its launches are not tried. */
export function launchPassesOf(track: Track, course: Course, train: Train): ({ name: string } & LaunchPass)[] {
  if (isBareTrack(track, course.zones)) return [];
  const itinerary = itineraryOf(course, train);
  const laps = lapsOfStages(itinerary);
  const met = itinerary.stages.flatMap(({ zones }, stage) =>
    zones.filter(({ device }) => isLaunch(device)).map((zone) => ({ zone, lap: laps[stage] })),
  );
  return met.flatMap((each) => {
    const { zone, lap } = each;
    if (met.find((first) => first.lap === lap && originalOf(first.zone) === originalOf(zone)) !== each) return [];
    const passes = passesOf(zone.device);
    return Array.from({ length: passes }, (_, index) => ({
      name: `${passes > 1 ? `pass ${index + 1} of ` : ''}${nameOn(track, lap, zone)}`,
      zone,
      pass: index + 1,
    }));
  });
}
