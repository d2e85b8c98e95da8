// Findings that rest on what an import had to guess, and so may be no fault of the track.

import { wrap } from '../../core';
import type { Zone } from '../../dynamics';
import { isStation, stationsIn } from '../../dynamics';
import { type Bones, placeOnTrack } from '../../geometry';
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

/** The device that last set the train's speed before a place. */
function zoneBefore(zones: readonly Zone[], { isClosed, lengthM }: Bones, distanceM: number): Zone | undefined {
  const sinceM = ({ startM }: Zone): number => (isClosed ? wrap(distanceM - startM, lengthM) : distanceM - startM);
  return zones.filter((zone) => sinceM(zone) >= 0).sort((a, b) => sinceM(a) - sinceM(b))[0];
}

export function withGuess(finding: Finding, bones: Bones, zones: readonly Zone[], start: Start | null): Finding {
  if (ruleOf(finding).ignoresSpeed) return finding;
  // A fast arrival is put down to the device before the station or, if that was not guessed, to the station's own
  // place.
  const isArrival = finding.rule === 'station-arrival';
  const before = zoneBefore(
    isArrival ? zones.filter(({ device }) => !isStation(device)) : zones,
    bones,
    finding.distanceM,
  );
  const zone = isArrival && !before?.device.isInferred ? stationsIn(zones).at(0) : before;
  if (zone) return restingOn(zone, bones, finding);
  return start?.isSpeedInferred ? { ...finding, guess: { startSpeedMps: start.speedMps } } : finding;
}
