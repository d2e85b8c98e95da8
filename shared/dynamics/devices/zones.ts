// Devices in their places along the rails.
import { clamp } from '../../core';
import { type Bones, copiesOf, type Span } from '../../geometry';
import { type Direction, farEndOf, type Leg, type Network } from '../network/network';
import { createDevice, type Device, type DeviceKindName } from './registry';
import {
  isLift,
  isShuttleStation,
  isStation,
  isSwingLaunch,
  replacesRails,
  swingsOf,
  traitsOf,
  turnBacksOf,
} from './traits';

/** A device in its place on the rails. On a circuit, `startM` is negative if it spans the track's first point. */
export interface Zone {
  device: Device;
  startM: number;
  endM: number;
  /** For a zone on a route or a later lap: the one on the rails that it is a copy of. */
  original?: Zone;
  /** It works towards lesser distances. */
  isReversed?: boolean;
}

export const originalOf = (zone: Zone): Zone => zone.original ?? zone;

export const directionOf = ({ isReversed }: Zone): Direction => (isReversed ? -1 : 1);

/** A zone without its settings, which is enough to draw it. */
export interface DrawnZone extends Span {
  kind: DeviceKindName;
}

export const drawnZonesOf = (zones: readonly Zone[]): DrawnZone[] =>
  zones.map(({ device, startM, endM }) => ({ kind: device.kind, startM, endM }));

const deviceIn = (zone: Zone | DrawnZone): Device | DrawnZone => ('device' in zone ? zone.device : zone);

export const stationsIn = <Item extends Zone | DrawnZone>(zones: readonly Item[]): Item[] =>
  zones.filter((zone) => isStation(deviceIn(zone)));

export const liftsIn = <Item extends Zone | DrawnZone>(zones: readonly Item[]): Item[] =>
  zones.filter((zone) => isLift(deviceIn(zone)));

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
  network?: Network;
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
export function areOneDevice(a: Device, b: Device): boolean {
  const settings = ({ fromM: _from, toM: _to, isInferred: _inferred, ...rest }: Device): string =>
    JSON.stringify(rest, Object.keys(rest).sort());
  return isStation(a) ? isStation(b) : settings(a) === settings(b);
}

/** Sorts the pieces, and changes those that the next runs on from. */
function joinedUp(pieces: Zone[], mayJoin: (last: Zone, piece: Zone) => boolean = () => true): Zone[] {
  const zones: Zone[] = [];
  for (const piece of pieces.sort((a, b) => a.startM - b.startM)) {
    const last = zones.at(-1);
    const continues = last && piece.startM <= last.endM + TOUCHING_M && areOneDevice(last.device, piece.device);
    if (continues && mayJoin(last, piece)) last.endM = Math.max(last.endM, piece.endM);
    else zones.push(piece);
  }
  return zones;
}

/** Moving track stops its train and sends it on, as a stop does. */
function zonesOfCarriages({ network }: FittedTrack): Zone[] {
  return (network?.carriages ?? []).flatMap(({ motion, pauseS, speedMps, startM, endM }) =>
    motion ? { device: createDevice('stop', { stopS: pauseS, speedMps }), startM, endM } : [],
  );
}

/** The track's devices in order, with those that run on from one section to the next joined up. */
export function zonesOf(track: FittedTrack): Zone[] {
  const { lengthM, isClosed, routing } = track.bones;
  const pieces = track.sections.flatMap(zonesOfSection).filter((zone) => zone.endM > zone.startM);
  const zones = joinedUp([...pieces, ...zonesOfCarriages(track)]);

  if (isClosed && !routing && zones.length > 1) {
    const [first, last] = [zones[0], zones[zones.length - 1]];
    if (first.startM + lengthM <= last.endM + TOUCHING_M && areOneDevice(first.device, last.device)) {
      first.startM = last.startM - lengthM;
      zones.pop();
    }
  }
  return zones;
}

/** A network's devices, wherever its route runs over them. Those that run on across a switch are joined up. */
export function routeZonesOf(track: FittedTrack): Zone[] {
  const { routing } = track.bones;
  const legs = track.network?.laps.flatMap((lap) => lap.legs) ?? [];
  const pieces = zonesOf(track).flatMap((original) =>
    (routing ? copiesOf(routing, original) : []).flatMap(({ startM, endM, isReversed }): Zone | [] => {
      const { device } = original;
      const leg = legs.find((each) => isOnLeg({ startM, endM }, each));
      if (!leg) return [];
      const isLeft = traitsOf(device).followsRoute && leg.entry && isOnLeg({ startM, endM }, leg.entry);
      return { device, startM, endM, original, isReversed: isLeft ? leg.direction < 0 : isReversed };
    }),
  );
  return joinedUp(
    pieces,
    (last, piece) => last.isReversed === piece.isReversed && !traitsOf(piece.device).followsRoute,
  );
}

const isOnLeg = ({ startM, endM }: Span, leg: Span): boolean =>
  startM + endM > 2 * leg.startM && startM + endM < 2 * leg.endM;

/** The devices on a leg, in the order that a train comes to their far ends. */
export function zonesAlong(zones: readonly Zone[], leg: Leg): Zone[] {
  const { direction } = leg;
  return zones
    .filter((zone) => isOnLeg(zone, leg))
    .sort((one, other) => direction * (farEndOf(one, direction) - farEndOf(other, direction)));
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
