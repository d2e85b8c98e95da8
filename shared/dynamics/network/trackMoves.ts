// What the switches and moving track did, and when. Steps count from the ridden train's dispatch.
import { easedChange, type Jet } from '../../core';
import { STEP_S } from '../train/clock';
import { type CarriageMotion, shareMade } from './carriage';
import type { Network, Way } from './network';

export interface Steps {
  startStep: number;
  endStep: number;
}

/** Each switch has one of no length at step 0, for the way that it is first set. */
export interface SwitchMove extends Steps {
  switch: number;
  way: Way;
}

/** A move with a train on the track, or else the empty way back. At its end the train passes to its next leg. */
export interface CarriageMove extends Steps {
  carriage: number;
  motion: CarriageMotion;
  train: number | null;
}

export interface TrackMoves {
  switches: SwitchMove[];
  carriages: CarriageMove[];
}

/** The move that carries a train at a step, which need not be whole. The ridden train is 0. */
export const moveCarrying = (moves: TrackMoves | undefined, train: number, step: number): CarriageMove | undefined =>
  moves?.carriages.find((move) => move.train === train && step >= move.startStep && step < move.endStep);

export const shareOfMove = ({ motion, startStep }: CarriageMove, step: number): Jet =>
  shareMade(motion.pace, (step - startStep) * STEP_S);

const easedOver = ({ startStep, endStep }: Steps, step: number): number =>
  step >= endStep ? 1 : easedChange(1, startStep, endStep - startStep)(step).value;

/** How far a carriage is from where trains drive onto it: 0 there, and 1 where they leave it. */
export function carriageShareAt(moves: TrackMoves | undefined, carriage: number, step: number): number {
  const move = moves?.carriages.findLast((each) => each.carriage === carriage && each.startStep <= step);
  if (!move) return 0;
  return move.train === null ? 1 - easedOver(move, step) : shareOfMove(move, step).value;
}

/** 0 with a switch set for the main line, and 1 with it set for the branch. */
export function switchShareAt(moves: TrackMoves | undefined, index: number, step: number): number {
  const move = moves?.switches.findLast((each) => each.switch === index && each.startStep <= Math.max(0, step));
  if (!move) return 0;
  return move.way === 'branch' ? easedOver(move, Math.max(0, step)) : 1 - easedOver(move, Math.max(0, step));
}

/** How each switch and each piece of moving track stands, from 0 to 1. */
export type TrackShares = Record<'switches' | 'carriages', number[]>;

export const trackSharesAt = (
  network: Network | undefined,
  moves: TrackMoves | undefined,
  step: number,
): TrackShares => ({
  switches: network?.switches.map((_, index) => switchShareAt(moves, index, step)) ?? [],
  carriages: network?.carriages.map((_, index) => carriageShareAt(moves, index, step)) ?? [],
});

/** The last move that each thing has begun by a step, which is all that it takes to show that moment. */
export function latestMoves({ switches, carriages }: TrackMoves, step: number): TrackMoves {
  const lastOfEach = <Move extends Steps>(moves: Move[], keyOf: (move: Move) => number): Move[] => [
    ...new Map(moves.filter(({ startStep }) => startStep <= step).map((move) => [keyOf(move), move])).values(),
  ];
  return {
    switches: lastOfEach(switches, (move) => move.switch),
    carriages: lastOfEach(carriages, (move) => move.carriage),
  };
}

/** As they are for another train, which takes the ridden one's number. */
export const movesOfTrain = ({ switches, carriages }: TrackMoves, train: number): TrackMoves => ({
  switches,
  carriages: carriages.filter((move) => move.train === train).map((move) => ({ ...move, train: 0 })),
});
