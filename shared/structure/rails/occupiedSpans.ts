// All the room that a coaster's rails take up: those that stand still, and the sweep of those that move.
import { Vector3 } from 'three';
import { evenSteps } from '../../core';
import { type Carriage, carry, type Network } from '../../dynamics';
import { type Bones, FORWARD, Frame, frameAt, type PosedSpan, type Span, segmentsOf } from '../../geometry';

/** Less than the thinnest track, so that nothing fits between one pose and the next. */
export const POSE_STEP_M = 0.5;
/** From the rails to the farthest corner of any train's envelope. */
const WIDEST_M = 5;

/** Keeps a place at a segment's very end out of the next section, which starts somewhere else. */
const INSIDE_M = 1e-6;

export interface Rails {
  bones: Bones;
  network?: Network;
}

export const inside = ({ startM, endM }: Span): Span => ({ startM, endM: Math.max(startM, endM - INSIDE_M) });

export function fixedSpansOf({ bones, network }: Rails): Span[] {
  if (!network) return segmentsOf(bones);
  const isMoving = (segment: Span): boolean => network.carriages.some(({ startM }) => startM === segment.startM);
  return segmentsOf(bones).flatMap((segment) => (isMoving(segment) ? [] : inside(segment)));
}

const placeAt = (bones: Bones, atM: number): Vector3 => frameAt(bones, atM, new Frame()).position;

/** A transfer table slides as far as its last storage track, whatever it does in the ride. */
export function slideToStorage(bones: Bones, { startM, storage }: Carriage): Vector3 {
  const table = frameAt(bones, startM, new Frame());
  const last = storage.at(-1);
  return last ? placeAt(bones, last.startM).sub(table.position).projectOnPlane(table.axis(FORWARD)) : new Vector3();
}

/** A piece of moving track, in poses from one end of its motion to the other. */
export function posesOf(bones: Bones, carriage: Carriage): PosedSpan[] {
  const [{ motion }, { startM, endM }] = [carriage, inside(carriage)];
  const posesOver = (travelM: number, pose: (frame: Frame, share: number) => Frame): PosedSpan[] =>
    evenSteps(1, Math.max(1, Math.ceil(travelM / POSE_STEP_M))).map((share) => ({
      startM,
      endM,
      pose: (frame) => pose(frame, share),
    }));
  const slide = slideToStorage(bones, carriage);
  if (!motion || slide.length() > Math.hypot(...motion.shiftM)) {
    return posesOver(slide.length(), (frame, share) => {
      frame.position.addScaledVector(slide, share);
      return frame;
    });
  }
  const pivot = new Vector3(...motion.pivotM);
  const armM = Math.hypot(Math.max(...[startM, endM].map((atM) => placeAt(bones, atM).distanceTo(pivot))), WIDEST_M);
  const travelM = Math.hypot(...motion.shiftM) + Math.abs(motion.turnRad) * armM;
  return posesOver(travelM, (frame, share) => carry(frame, motion, share));
}

export const movingSpansOf = ({ bones, network }: Rails): PosedSpan[] =>
  network?.carriages.flatMap((carriage) => posesOf(bones, carriage)) ?? [];

export const occupiedSpansOf = (rails: Rails): PosedSpan[] => [...fixedSpansOf(rails), ...movingSpansOf(rails)];

/** A length that is a whole number of steps but for rounding gets that number, on every engine. */
export const piecesOf = (lengthM: number, stepM: number): number => Math.max(1, Math.ceil(lengthM / stepM - 1e-4));

/** From one end of a span to the other, no more than `stepM` apart. */
export const stepsAlong = ({ startM, endM }: Span, stepM: number): number[] =>
  evenSteps(endM - startM, piecesOf(endM - startM, stepM)).map((intoM) => startM + intoM);
