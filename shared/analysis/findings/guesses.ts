// Findings that rest on what an import had to guess, and so may be no fault of the track.

import { wrap } from '../../core';
import type { Course, Zone } from '../../dynamics';
import { isStation, nearEndOf, originalOf, railsOf, stationsIn, zonesAlong } from '../../dynamics';
import { type Bones, copiesOf, placeOnTrack } from '../../geometry';
import type { Start } from '../../sections';
import { ruleOf } from '../rules/registry';
import type { GuessedDevice } from './fault';
import type { Finding } from './finding';

export function guessedDeviceOf({ device, startM, endM }: Zone, bones: Bones): GuessedDevice {
  const [fromM, toM] = [startM, endM].map((atM) => (atM === bones.lengthM ? atM : placeOnTrack(bones, atM)));
  const middleM = placeOnTrack(bones, (startM + endM) / 2);
  return { kind: device.kind, fromM, toM, middleM, speedMps: 'speedMps' in device ? device.speedMps : undefined };
}

export const restingOn = (zone: Zone, bones: Bones, finding: Finding): Finding =>
  zone.device.isInferred ? { ...finding, guess: { device: guessedDeviceOf(zone, bones) } } : finding;

/** The route's devices up to where it first comes to a place. */
function zonesOnRouteTo({ network, zones }: Course, distanceM: number): Zone[] {
  const { routing } = network?.bones ?? {};
  const copies = routing ? copiesOf(routing, { startM: distanceM, endM: distanceM }) : [];
  const passed: Zone[] = [];
  for (const lap of network?.laps ?? []) {
    for (const leg of lap.legs) {
      const there = copies.find(({ startM }) => startM >= Math.max(leg.startM, lap.startM) && startM <= leg.endM);
      const isPassed = (zone: Zone): boolean =>
        !there || leg.direction * (there.startM - nearEndOf(zone, leg.direction)) >= 0;
      passed.push(...zonesAlong(zones, leg).filter(isPassed));
      if (there) return passed;
    }
  }
  return [];
}

/** The devices that may have set the train's speed at a place, the latest first. */
function zonesBefore(course: Course, distanceM: number): Zone[] {
  if (course.network) return zonesOnRouteTo(course, distanceM).reverse();
  const { isClosed, lengthM } = course.incline.bones;
  const sinceM = ({ startM }: Zone): number => (isClosed ? wrap(distanceM - startM, lengthM) : distanceM - startM);
  return course.zones.filter((zone) => sinceM(zone) >= 0).sort((a, b) => sinceM(a) - sinceM(b));
}

export function withGuess(finding: Finding, course: Course, start: Start | null): Finding {
  if (ruleOf(finding).ignoresSpeed) return finding;
  // A fast arrival is put down to the device before the station or, if that was not guessed, to the station's own
  // place.
  const isArrival = finding.rule === 'station-arrival';
  const before = zonesBefore(course, finding.distanceM).find(({ device }) => !isArrival || !isStation(device));
  const zone = isArrival && !before?.device.isInferred ? stationsIn(course.zones).at(0) : before;
  if (zone) return restingOn(originalOf(zone), railsOf(course), finding);
  return start?.isSpeedInferred ? { ...finding, guess: { startSpeedMps: start.speedMps } } : finding;
}
