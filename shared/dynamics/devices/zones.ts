// Devices in their places along the rails.
import { clamp } from '../../core';
import type { Bones, Span } from '../../geometry';
import type { Device, DeviceKindName } from './registry';
import { isShuttleStation, isStation, isSwingLaunch, replacesRails, swingsOf, turnBacksOf } from './traits';

/** A device in its place on the rails. On a circuit, `startM` is negative if it spans the track's first point. */
export interface Zone {
  device: Device;
  startM: number;
  endM: number;
}

/** A zone without its settings, which is enough to draw it. */
export interface DrawnZone extends Span {
  kind: DeviceKindName;
}

export const drawnZonesOf = (zones: readonly Zone[]): DrawnZone[] =>
  zones.map(({ device, startM, endM }) => ({ kind: device.kind, startM, endM }));

const deviceIn = (zone: Zone | DrawnZone): Device | DrawnZone => ('device' in zone ? zone.device : zone);

export const stationsIn = <Item extends Zone | DrawnZone>(zones: readonly Item[]): Item[] =>
  zones.filter((zone) => isStation(deviceIn(zone)));

/** The zones in which a boat floats. */
export const channelsIn = <Item extends Zone | DrawnZone>(zones: readonly Item[]): Item[] =>
  zones.filter((zone) => replacesRails(deviceIn(zone)));

/** A section's place on the track, with its devices. */
export interface FittedSection extends Span {
  section: { devices: Device[] };
}

export interface FittedTrack {
  bones: Bones;
  sections: readonly FittedSection[];
}

const TOUCHING_M = 0.05;

export function zonesOfSection({ section, startM, endM }: FittedSection): Zone[] {
  const place = (offsetM: number): number => clamp((offsetM < 0 ? endM : startM) + offsetM, startM, endM);
  return section.devices.map((device) => ({
    device,
    startM: place(device.fromM ?? 0),
    endM: device.toM === undefined ? endM : place(device.toM),
  }));
}

/** Neighbouring stations are one platform. Other devices join if they are set alike. */
function areOneDevice(a: Device, b: Device): boolean {
  const settings = ({ fromM: _from, toM: _to, isInferred: _inferred, ...rest }: Device): string =>
    JSON.stringify(rest, Object.keys(rest).sort());
  return isStation(a) ? isStation(b) : settings(a) === settings(b);
}

/** The track's devices in order, with those that run on from one section to the next joined up. */
export function zonesOf(track: FittedTrack): Zone[] {
  const { lengthM, isClosed } = track.bones;
  const pieces = track.sections.flatMap(zonesOfSection).filter((zone) => zone.endM > zone.startM);
  const zones: Zone[] = [];
  for (const piece of pieces.sort((a, b) => a.startM - b.startM)) {
    const last = zones.at(-1);
    const continues = last && piece.startM <= last.endM + TOUCHING_M && areOneDevice(last.device, piece.device);
    if (continues) last.endM = Math.max(last.endM, piece.endM);
    else zones.push(piece);
  }

  if (isClosed && zones.length > 1) {
    const [first, last] = [zones[0], zones[zones.length - 1]];
    if (first.startM + lengthM <= last.endM + TOUCHING_M && areOneDevice(first.device, last.device)) {
      first.startM = last.startM - lengthM;
      zones.pop();
    }
  }
  return zones;
}

/** How often the layout means the train to change direction: on its swing launches, or as a shuttle. */
export function plannedTurnBacksOf(zones: readonly Zone[]): number {
  const devices = zones.map(({ device }) => device);
  return Math.max(swingsOf(devices), ...devices.map(turnBacksOf));
}

/**
 * A shuttle heads home from its last turn-back. Any other train still has a swing launch's last pass to make,
 * which may take it through the station and its brakes once more. `startM` is where the train sets off.
 */
export function lastLegFromM(bones: Bones, zones: readonly Zone[], startM: number): number {
  if (zones.some(({ device }) => isShuttleStation(device))) return -Infinity;
  const swings = zones.filter(({ device }) => isSwingLaunch(device));
  return Math.max(...swings.map(({ endM }) => (bones.isClosed && endM < startM ? endM + bones.lengthM : endM)));
}
