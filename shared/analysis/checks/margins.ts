// How a train fares at each crest and each brake.

import { extremesOf } from '../../core';
import type { Device } from '../../dynamics';
import { overlapM, releaseSpeedOf, traitsOf } from '../../dynamics';
import { createFault } from '../findings/fault';
import { type Finding, type Place, placeAtStep, placeOnRide, sectionNameAt } from '../findings/finding';
import { zoneName } from '../findings/zoneName';
import { crestsOf } from '../ride/relief';
import type { Ride } from '../ride/ride';
import { copiesByDevice, visitsIn } from '../ride/visits';

/** Slower than this over a crest, a gust could stop the train. It is Camelback's own figure. */
export const LEAST_CREST_MPS = 2;
/** A brake approaches its release speed without ever quite reaching it. */
const RELEASE_SLACK_MPS = 0.5;

export interface CrestPass {
  name: string;
  place: Place;
  /** The least while the train lies across it. */
  speedMps: number;
  /** On a lift, say, where a crawl does no harm. */
  isDriven: boolean;
}

export interface BrakePass {
  /** Its index among the track's devices. */
  zone: number;
  kind: Device['kind'];
  name: string;
  place: Place;
  entryMps: number;
  /** The lowest speed on the brake, up to when the station takes the train. */
  slowestMps: number;
  /** The speed that it has to bring the train down to; null for one that only takes off what it can. */
  releaseMps: number | null;
}

const slowestOf = (speedsMps: Float64Array): number => extremesOf(speedsMps.map(Math.abs)).min;

/** Only the crests that the train gets over. One at which it turns back is a stall, or part of a swing. */
export function crestPassesOf(ride: Ride): CrestPass[] {
  const { track, train, course, run } = ride;
  const visitsTo = visitsIn(ride);
  // A network's crests are those of its route, which has them wherever segments meet too.
  const crestsM = crestsOf(track.bones, train.heartlineM).filter((atM) => !track.network || atM > track.bones.lengthM);
  return crestsM.flatMap((crestM) => {
    const crossings = visitsTo([{ startM: crestM - 0.5, endM: crestM + 0.5 }]).filter(({ step, speedsMps }) => {
      const { min, max } = extremesOf(speedsMps);
      return min * max >= 0 && step > 0 && step + speedsMps.length < run.frontM.length;
    });
    if (crossings.length === 0) return [];
    const isDriven = course.zones.some(
      (zone) => !traitsOf(zone.device).neverDrives && overlapM(track.bones, zone, train, crestM) > 0,
    );
    const speedMps = Math.min(...crossings.map(({ speedsMps }) => slowestOf(speedsMps)));
    return { name: sectionNameAt(track, crestM), place: placeOnRide(ride, crestM), speedMps, isDriven };
  });
}

/** The last pass is the one that counts: a shuttle's brakes stay open until then. */
export function brakePassesOf(ride: Ride): BrakePass[] {
  const visitsTo = visitsIn(ride);
  return copiesByDevice(ride.course).flatMap((copies, zone) => {
    const [{ device }] = copies;
    const visit = traitsOf(device).isBrake && visitsTo(copies).findLast(({ step }) => step > 0);
    if (!visit) return [];
    const entryMps = Math.abs(visit.speedsMps[0]);
    const releaseMps = releaseSpeedOf(device);
    // A train that enters below the release speed, as it may just after a station, does not test the brake.
    if (entryMps <= (releaseMps ?? 0)) return [];
    const ownSteps = Math.max(1, (ride.run.arrival?.step ?? Infinity) - visit.step);
    return {
      zone,
      kind: device.kind,
      name: zoneName(ride.track, visit.copy),
      place: placeAtStep(ride, visit.step),
      entryMps,
      slowestMps: slowestOf(visit.speedsMps.subarray(0, ownSteps)),
      releaseMps,
    };
  });
}

export function crestFinding({ name, place, speedMps, isDriven }: CrestPass): Finding | null {
  if (isDriven || speedMps >= LEAST_CREST_MPS) return null;
  return {
    ...createFault('crest-margin', { value: speedMps, limit: LEAST_CREST_MPS, unit: 'm/s', section: name }),
    ...place,
  };
}

export function brakeFinding({ name, place, slowestMps, releaseMps }: BrakePass): Finding | null {
  if (releaseMps === null || slowestMps <= releaseMps + RELEASE_SLACK_MPS) return null;
  return {
    ...createFault('weak-brake', { value: slowestMps, limit: releaseMps, unit: 'm/s', section: name }),
    ...place,
  };
}

export function marginFindingsOf(ride: Ride): Finding[] {
  const findings = [...crestPassesOf(ride).map(crestFinding), ...brakePassesOf(ride).map(brakeFinding)];
  return findings.filter((finding) => finding !== null);
}
