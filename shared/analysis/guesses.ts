// Findings that rest on what an import had to guess, and so may be no fault of the track.
import type { Start } from '../design/settings';
import { wrap } from '../math/scalar';
import { DEVICE_KINDS } from '../ride/devices';
import type { Zone } from '../ride/zones';
import { type Bones, placeOnTrack } from '../track/bones';
import { describeSpeed } from '../units';
import type { Finding } from './finding';

/** These would be the same at any speed. */
const OF_PLACE = new Set([
  'clearance',
  'underground',
  'ground-clearance',
  'boundary',
  'height-cap',
  'geometry',
  'pin',
  'short-track',
]);

/** Such as "launch from 20 m to 75 m, set to 80 km/h". */
export function describeZone({ device, startM, endM }: Zone, bones: Bones): string {
  const [from, to] = [startM, endM].map((atM) => Math.round(atM === bones.lengthM ? atM : placeOnTrack(bones, atM)));
  const speed = 'speedMps' in device ? `, set to ${describeSpeed(device.speedMps)}` : '';
  return `${DEVICE_KINDS[device.kind].label.toLowerCase()} from ${from} m to ${to} m${speed}`;
}

export function restingOn(zone: Zone, bones: Bones, finding: Finding): Finding {
  if (!zone.device.isInferred) return finding;
  const label = DEVICE_KINDS[zone.device.kind].label.toLowerCase();
  return {
    ...finding,
    assumed: `The file has no devices, so the ${describeZone(zone, bones)}, is a guess.`,
    guessedDevice: { kind: zone.device.kind, atM: placeOnTrack(bones, (zone.startM + zone.endM) / 2) },
    hint: `Set that ${label} as the ride has it, or move or remove it.`,
  };
}

const isStation = ({ device }: Zone): boolean => device.kind === 'station';

/** The device that last set the train's speed before a place. */
function zoneBefore(zones: readonly Zone[], { isClosed, lengthM }: Bones, distanceM: number): Zone | undefined {
  const sinceM = ({ startM }: Zone): number => (isClosed ? wrap(distanceM - startM, lengthM) : distanceM - startM);
  return zones.filter((zone) => sinceM(zone) >= 0).sort((a, b) => sinceM(a) - sinceM(b))[0];
}

export function withGuess(finding: Finding, bones: Bones, zones: readonly Zone[], start: Start | null): Finding {
  if (OF_PLACE.has(finding.rule)) return finding;
  // A train that comes in too fast has the device before the station to thank or, if that is right, the station's place.
  const isArrival = finding.rule === 'station-arrival';
  const before = zoneBefore(isArrival ? zones.filter((each) => !isStation(each)) : zones, bones, finding.distanceM);
  const zone = isArrival && !before?.device.isInferred ? zones.find(isStation) : before;
  if (zone) return restingOn(zone, bones, finding);
  if (!start?.isSpeedInferred) return finding;
  return {
    ...finding,
    assumed: `The file gives no speed, so the start at ${describeSpeed(start.speedMps)} is a guess.`,
    hint: 'Set the speed in the Start tab, or add the lift or launch that the ride has.',
  };
}
