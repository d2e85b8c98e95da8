// Where a train is at any instant, between steps too, and whether on fixed track or on track that is moving it.

import { Vector3 } from 'three';
import { clamp } from '../../core';
import { type Bones, FORWARD, type Frame, frameAt, LEG_JUMP_M, legsOf, spanNearest } from '../../geometry';
import { trainSpanM } from '../train/train';
import type { Train } from '../train/trainFields';
import { type CarriageMotion, carry } from './carriage';
import type { Network } from './network';
import { moveCarrying, shareOfMove, type TrackMoves } from './trackMoves';

export interface TrainPlace {
  frontM: number;
  /** How far moving track has taken it from there. */
  carried?: { motion: CarriageMotion; share: number };
}

/** Whether a train passes to another leg of its route on the way to a step. */
export const jumpsAt = (frontsM: ArrayLike<number>, step: number): boolean =>
  Math.abs(frontsM[step] - frontsM[step - 1]) > LEG_JUMP_M;

/** How far a train rolls on the way to a step. Where it jumps, that is as far as in the step before. */
export function rolledToM(frontsM: ArrayLike<number>, step: number): number {
  if (step < 1 || step >= frontsM.length) return 0;
  return jumpsAt(frontsM, step) ? rolledToM(frontsM, step - 1) : frontsM[step] - frontsM[step - 1];
}

/** Until a step is over, the train is on the leg on which it began that step. */
export function frontBetweenM(frontsM: ArrayLike<number>, step: number): number {
  const within = clamp(step, 0, frontsM.length - 1);
  const whole = Math.floor(within);
  return frontsM[whole] + (within - whole) * rolledToM(frontsM, whole + 1);
}

export function carriedAt(moves: TrackMoves | undefined, train: number, step: number): TrainPlace['carried'] {
  const move = moveCarrying(moves, train, step);
  return move && { motion: move.motion, share: shareOfMove(move, step).value };
}

/** The place some way behind a train's front, or as near to it as the train's leg goes. */
export function behindOnLegM({ routing, lengthM }: Bones, frontM: number, setbackM: number): number {
  if (!routing) return frontM - setbackM;
  const { startM, endM } = spanNearest(frontM > lengthM ? legsOf(routing) : routing.segments, frontM);
  return clamp(frontM - setbackM, startM, endM);
}

const forward = new Vector3();

/** The rails some way behind a train's front. Past the end of its leg, they are taken to run straight on. */
export function frameBehind(bones: Bones, { frontM, carried }: TrainPlace, setbackM: number, out: Frame): Frame {
  const onLegM = behindOnLegM(bones, frontM, setbackM);
  const overhangM = frontM - setbackM - onLegM;
  frameAt(bones, onLegM, out);
  if (overhangM !== 0) out.position.addScaledVector(out.axis(FORWARD, forward), overhangM);
  return carried ? carry(out, carried.motion, carried.share) : out;
}

/** The spare trains, each in the middle of its storage track. These places are on the rails, and not on the route. */
export const parkedPlacesOf = (network: Network | undefined, train: Train): TrainPlace[] =>
  (network?.carriages ?? [])
    .flatMap(({ storage, spareTrains }) => storage.slice(0, spareTrains))
    .map(({ startM, endM }) => ({ frontM: Math.min(endM, (startM + endM + trainSpanM(train)) / 2) }));
