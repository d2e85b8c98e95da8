// The rails that move. A switch is a table that slides sideways with the first part of both its ways on it, so that the
// way that is not in use stands clear of the other.
import { Vector3 } from 'three';
import type { TrackStyle } from '../../design';
import type { Network, RailEnd, Switch, Train, Way } from '../../dynamics';
import { type Bones, Frame, frameAt, LEFT, type Span, spanNearest } from '../../geometry';
import { envelopeBounds, TRACK_CROSS_SECTIONS } from '../../structure';
import type { Mover } from '../builder/mover';

/** Between the two ways, where they leave the table. */
const PARTED_M = 0.3;
const STEP_M = 0.5;
const SHORTEST_TABLE_M = 1;
/** A sliver of rail that is shorter than this is not cut off. */
const SLIVER_M = 0.02;

export interface NetworkTrack {
  bones: Bones;
  network?: Network;
  train: Train;
}

export interface MovingSpan extends Span {
  sectionId: string;
  mover: Mover;
}

export interface SwitchTable {
  heels: Record<Way, RailEnd>;
  lengthM: number;
  spans: Record<Way, MovingSpan>;
}

const frameOnHeel = (bones: Bones, { atM, inward }: RailEnd, intoM: number): Frame =>
  frameAt(bones, atM + inward * intoM, new Frame());

/** A short segment with a switch at each end is shared between them. */
function roomOnM({ bones, network }: NetworkTrack, own: Switch, way: Way): number {
  const { startM, endM } = own.fouled[way];
  const segment = spanNearest(bones.routing?.segments ?? [own.fouled[way]], (startM + endM) / 2);
  const isShared = network?.switches.some(
    (other) => other !== own && Object.values(other.fouled).some((span) => span.startM < endM && span.endM > startM),
  );
  return Math.min(endM - startM, isShared ? (segment.endM - segment.startM) / 2 : Infinity);
}

/** Null while one of its ways has no rails. */
export function switchTableOf(track: NetworkTrack, style: TrackStyle, index: number): SwitchTable | null {
  const { bones, network, train } = track;
  const own = network?.switches[index];
  if (!own) return null;
  const { heels, sectionId, moveS } = own;
  const { halfWidthM } = TRACK_CROSS_SECTIONS[style];
  const apartAt = (intoM: number): Vector3 =>
    frameOnHeel(bones, heels.branch, intoM).position.sub(frameOnHeel(bones, heels.main, intoM).position);
  const roomM = Math.min(roomOnM(track, own, 'main'), roomOnM(track, own, 'branch'));
  if (roomM < SHORTEST_TABLE_M) return null;
  let lengthM = SHORTEST_TABLE_M;
  while (lengthM < roomM && apartAt(lengthM).length() < 2 * halfWidthM + PARTED_M)
    lengthM = Math.min(roomM, lengthM + STEP_M);

  const left = frameOnHeel(bones, heels.main, 0).axis(LEFT);
  const travelM = halfWidthM + Math.max(halfWidthM + PARTED_M, envelopeBounds(train).max.x);
  const shift = new Vector3().addScaledVector(left, apartAt(lengthM).dot(left) < 0 ? travelM : -travelM);
  const motion: Mover['motion'] = {
    pivotM: [0, 0, 0],
    axis: [0, 1, 0],
    turnRad: 0,
    shiftM: shift.toArray(),
    pace: { durationS: moveS },
  };
  const spanOf = ({ atM, inward }: RailEnd, builtAt: Mover['builtAt']): MovingSpan => ({
    startM: Math.min(atM, atM + inward * lengthM),
    endM: Math.max(atM, atM + inward * lengthM),
    sectionId,
    mover: { of: 'switches', index, motion, builtAt },
  });
  return { heels, lengthM, spans: { main: spanOf(heels.main, 0), branch: spanOf(heels.branch, 1) } };
}

export function movingRailsOf(track: NetworkTrack, style: TrackStyle): MovingSpan[] {
  const { switches = [], carriages = [] } = track.network ?? {};
  return [
    ...switches.flatMap((_, index) => Object.values(switchTableOf(track, style, index)?.spans ?? {})),
    ...carriages.flatMap(({ startM, endM, sectionId, motion }, index): MovingSpan | [] =>
      motion ? { startM, endM, sectionId, mover: { of: 'carriages', index, motion, builtAt: 0 } } : [],
    ),
  ];
}

/** A span in parts that each either stand still or move as one. */
export function cutByMovers(span: Span, moving: readonly MovingSpan[]): (Span & { mover?: Mover })[] {
  const innerM = moving
    .flatMap(({ startM, endM }) => [startM, endM])
    .filter((atM) => atM > span.startM + SLIVER_M && atM < span.endM - SLIVER_M);
  const cutsM = [span.startM, ...new Set(innerM.sort((a, b) => a - b)), span.endM];
  return cutsM.slice(1).map((endM, index) => {
    const middleM = (cutsM[index] + endM) / 2;
    const mover = moving.find((each) => each.startM < middleM && each.endM > middleM)?.mover;
    return { startM: cutsM[index], endM, mover };
  });
}
