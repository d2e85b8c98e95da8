// What the signalling has to tell: who was where, who waited for whom, and why the trains could not go on.
import type { Span } from '../../geometry';
import type { Steps } from '../network/trackMoves';
import type { Block } from './blocks';

/** What keeps a train from its next block. */
export type Obstacle = { train: number } | { switch: number } | { carriage: number };

/** From a train's leading end coming in until its trailing end has left. One that lasts ends at Infinity. */
export interface BlockVisit extends Steps {
  train: number;
  block: Block;
  /** When it came to rest at the block's end, and so gave up all but its berth; Infinity if it has not. */
  stoodStep: number;
}

/** A train at rest at the end of `block`, which would otherwise go on. */
export interface BlockWait extends Omit<BlockVisit, 'stoodStep'> {
  obstacle: Obstacle;
}

export interface TrafficLog {
  visits: BlockVisit[];
  waits: BlockWait[];
}

/** Why a route cannot be ridden as it is planned. `frontM` is where the train then is. */
export type RouteFault = { frontM: number; speedMps: number } & (
  | { kind: 'late-switch'; switch: number; lateS: number }
  | { kind: 'turn-on-switch'; switch: number; shortM: number }
  | { kind: 'back-over-switch'; switch: number }
  | { kind: 'no-turn'; isDeadEnd: boolean }
  | { kind: 'short-carriage' | 'short-join'; rails: Span }
);

/** Why a layout cannot run its trains. */
export type TrafficFault =
  | { kind: 'no-circuit' }
  | { kind: 'too-few-blocks'; blockCount: number }
  /** `roomM` is from the block's start to the nose of a train that waits in it. */
  | { kind: 'short-block'; block: Block; roomM: number }
  | { kind: 'overrun'; block: Block; obstacle: Obstacle; speedMps: number }
  | { kind: 'stall'; frontM: number }
  | { kind: 'deadlock'; waits: BlockWait[] }
  | RouteFault;
