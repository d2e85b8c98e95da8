// Stations and brakes that are asked for more than they can give.

import { GRAVITY_MPS2 } from '../../core';
import type { Zone } from '../../dynamics';
import {
  directionOf,
  driveSpeedOf,
  HARDEST_REAL_STOP_G,
  homesOf,
  isBlockBrake,
  isLaunch,
  isStation,
  originalOf,
  runThroughMps,
  stopTimeOf,
  trainLengthM,
  traitsOf,
} from '../../dynamics';
import { createFault } from '../findings/fault';
import { type Finding, placeAtStep, placeOnRide } from '../findings/finding';
import { zoneName } from '../findings/zoneName';
import type { Ride } from '../ride/ride';
import { type Visit as AnyVisit, copiesByDevice, visitsIn } from '../ride/visits';

/** How much faster than its own tyres a train may enter a station that it passes through. It is Camelback's own. */
const PLATFORM_SLACK_MPS = 2;
/** Lengths that differ by less than this read the same in a message. */
const SAME_LENGTH_M = 0.05;

type Visit = AnyVisit<Zone>;

const middleM = ({ startM, endM }: Zone): number => (startM + endM) / 2;

const fastestOf = (visits: Visit[]): Visit | undefined =>
  visits.toSorted((a, b) => Math.abs(b.speedsMps[0]) - Math.abs(a.speedsMps[0]))[0];

function blockBrakeFinding(ride: Ride, zone: Zone, visits: Visit[]): Finding | null {
  const { course, train, run } = ride;
  const onward = visits.filter(({ speedsMps, copy }) => directionOf(copy) * speedsMps[0] > 0);
  // A launch holds a train only before its first pass.
  const visit = isLaunch(zone.device) ? onward[0] : fastestOf(onward);
  const speedMps = visit ? runThroughMps(course, train, run, visit.copy, visit.step) : null;
  if (speedMps === null) return null;
  return {
    ...createFault('block-brake', { value: speedMps, limit: 0, unit: 'm/s', section: zoneName(ride.track, zone) }),
    ...placeOnRide(ride, Math.max(middleM(zone), zone.endM - train.carLengthM)),
  };
}

/** Like a station, it stops the train on its mark however hard that is. */
function holdingBrakeFinding(ride: Ride, zone: Zone, visits: Visit[]): Finding | null {
  let hardest = { step: 0, entryMps: 0, stopG: HARDEST_REAL_STOP_G };
  for (const { step: first, speedsMps } of visits) {
    for (let at = 0; at < speedsMps.length && speedsMps[at] !== 0; at++) {
      const stopG = (-Math.sign(speedsMps[at]) * ride.run.accelerationMps2[first + at]) / GRAVITY_MPS2;
      if (stopG > hardest.stopG) hardest = { step: first + at, entryMps: Math.abs(speedsMps[0]), stopG };
    }
  }
  const { step, entryMps, stopG } = hardest;
  if (stopG === HARDEST_REAL_STOP_G) return null;
  const section = zoneName(ride.track, zone);
  return {
    ...createFault('holding-brake', { value: stopG, limit: HARDEST_REAL_STOP_G, unit: 'g', section, entryMps }),
    ...placeOnRide(ride, middleM(zone)),
    timeS: placeAtStep(ride, step).timeS,
  };
}

function shortStationFinding(ride: Ride, zone: Zone): Finding | null {
  const [value, limit] = [zone.endM - zone.startM, trainLengthM(ride.train)];
  if (value > limit - SAME_LENGTH_M) return null;
  return {
    ...createFault('short-station', { value, limit, unit: 'm', section: zoneName(ride.track, zone) }),
    ...placeOnRide(ride, middleM(zone)),
    timeS: 0,
  };
}

/** For a station that trains run through. */
function passedStationFinding(ride: Ride, zone: Zone, tyresMps: number, visits: Visit[]): Finding | null {
  const visit = fastestOf(visits);
  const [value, limit] = [Math.abs(visit?.speedsMps[0] ?? 0), tyresMps + PLATFORM_SLACK_MPS];
  if (!visit || value <= limit) return null;
  return {
    ...createFault('station-speed', { value, limit, unit: 'm/s', section: zoneName(ride.track, zone) }),
    ...placeOnRide(ride, middleM(zone)),
    timeS: placeAtStep(ride, visit.step).timeS,
  };
}

/** The run must be that of a train which never waits, and so meets every device at its fastest. */
export function deviceFindingsOf(ride: Ride): Finding[] {
  const homes = homesOf(ride.course, ride.train);
  const visitsTo = visitsIn(ride);
  return copiesByDevice(ride.course).flatMap((copies) => {
    const zone = originalOf(copies[0]);
    const { device } = zone;
    if (isBlockBrake(device)) return blockBrakeFinding(ride, zone, visitsTo(copies)) ?? [];
    if (traitsOf(device).stopsEveryTrain) return holdingBrakeFinding(ride, zone, visitsTo(copies)) ?? [];
    if (!isStation(device)) return [];
    // A platform that runs on across the track's first point is whole only on the route.
    const longest = copies.toSorted((a, b) => b.endM - b.startM - (a.endM - a.startM))[0];
    if (homes.includes(zone)) return shortStationFinding(ride, longest) ?? [];
    if (stopTimeOf(device) > 0)
      return shortStationFinding(ride, longest) ?? holdingBrakeFinding(ride, zone, visitsTo(copies)) ?? [];
    return passedStationFinding(ride, zone, driveSpeedOf(device) ?? 0, visitsTo(copies)) ?? [];
  });
}
