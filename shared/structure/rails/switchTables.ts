// A switch is a table that slides sideways with the first part of both its ways on it, so that the way that is not in
// use stands clear of the other.
import { Vector3 } from 'three';
import { evenSteps } from '../../core';
import type { TrackStyle } from '../../design';
import { type CarriageMotion, carry, type RailEnd, type Switch, type Train, type Way } from '../../dynamics';
import { type Bones, Frame, frameAt, LEFT, type PosedSpan, type Span, spanNearest } from '../../geometry';
import { envelopeBounds } from '../outlines/envelope';
import { TRACK_CROSS_SECTIONS } from '../outlines/track';
import { inside, POSE_STEP_M, type Rails } from './occupiedSpans';

/** Between the two ways, where they leave the table. */
const PARTED_M = 0.3;
const STEP_M = 0.5;
const SHORTEST_TABLE_M = 1;

export const WAYS: Way[] = ['main', 'branch'];
/** The share of the table's motion at which each way lies where it was laid. */
export const IN_LINE_AT = { main: 0, branch: 1 } as const;

export interface StyledRails extends Rails {
  train: Train;
  trackStyle: TrackStyle;
}

export interface SwitchTable {
  /** Among the network's switches. */
  index: number;
  sectionId: string;
  heels: Record<Way, RailEnd>;
  lengthM: number;
  spans: Record<Way, Span>;
  motion: CarriageMotion;
}

const frameOnHeel = (bones: Bones, { atM, inward }: RailEnd, intoM: number): Frame =>
  frameAt(bones, atM + inward * intoM, new Frame());

/** A short segment with a switch at each end is shared between them. */
function roomOnM({ bones, network }: Rails, own: Switch, way: Way): number {
  const { startM, endM } = own.fouled[way];
  const segment = spanNearest(bones.routing?.segments ?? [own.fouled[way]], (startM + endM) / 2);
  const isShared = network?.switches.some(
    (other) => other !== own && Object.values(other.fouled).some((span) => span.startM < endM && span.endM > startM),
  );
  return Math.min(endM - startM, isShared ? (segment.endM - segment.startM) / 2 : Infinity);
}

/** Null while one of its ways has no rails. */
function switchTableOf(track: StyledRails, own: Switch, index: number): SwitchTable | null {
  const { bones, train, trackStyle } = track;
  const { heels, sectionId, moveS } = own;
  const { halfWidthM } = TRACK_CROSS_SECTIONS[trackStyle];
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
  const motion: CarriageMotion = {
    pivotM: [0, 0, 0],
    axis: [0, 1, 0],
    turnRad: 0,
    shiftM: shift.toArray(),
    pace: { durationS: moveS },
  };
  const spanOf = ({ atM, inward }: RailEnd): Span => ({
    startM: Math.min(atM, atM + inward * lengthM),
    endM: Math.max(atM, atM + inward * lengthM),
  });
  return {
    index,
    sectionId,
    heels,
    lengthM,
    motion,
    spans: { main: spanOf(heels.main), branch: spanOf(heels.branch) },
  };
}

export const switchTablesOf = (track: StyledRails): SwitchTable[] =>
  track.network?.switches.flatMap((own, index) => switchTableOf(track, own, index) ?? []) ?? [];

/** Both ways of a switch, in poses from just out of line to right aside. No train is on them there. */
export function idleWaysOfTable({ spans, motion }: SwitchTable): PosedSpan[] {
  const shares = evenSteps(1, Math.ceil(Math.hypot(...motion.shiftM) / POSE_STEP_M));
  return WAYS.flatMap((way) =>
    shares
      .filter((share) => share !== IN_LINE_AT[way])
      .map((share) => ({
        ...inside(spans[way]),
        pose: (frame: Frame) => carry(frame, motion, share - IN_LINE_AT[way]),
      })),
  );
}

export const idleWaysOf = (track: StyledRails): PosedSpan[] => switchTablesOf(track).flatMap(idleWaysOfTable);
