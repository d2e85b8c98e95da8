// A coaster's switches and moving track, and its route through them, as plain data.
import type { Span } from '../../geometry';
import type { CarriageMotion } from './carriage';

export type Direction = 1 | -1;

/** An end of a segment, with the way along the table that leads into the segment from it. */
export interface RailEnd {
  atM: number;
  inward: Direction;
}

export type Way = 'main' | 'branch';

export interface Switch {
  sectionId: string;
  moveS: number;
  /** The single track, and the two that it can be joined to. */
  toe: RailEnd;
  heels: Record<Way, RailEnd>;
  /** The start of each heel, on which a train would be in the way of one on the other. */
  fouled: Record<Way, Span>;
}

/** Moving track. Its span is its segment, which lies where a train drives onto it. */
export interface Carriage extends Span {
  sectionId: string;
  /** Null for a transfer table that stays in line while the ride runs. */
  motion: CarriageMotion | null;
  /** How long the train stands before the motion, and again after it. */
  pauseS: number;
  /** Of the tyres that send the train on. */
  speedMps: number;
  /** A transfer table's storage tracks. The first `spareTrains` of them hold a train. */
  storage: Span[];
  spareTrains: number;
}

export interface Crossing {
  switch: number;
  way: Way;
  atM: number;
  /** From the toe to a heel. */
  isFacing: boolean;
}

/**
 * How a leg ends. At a `dead-end` or a `rollback` the train turns back, on a branch or on track that goes further.
 * `shared` is the rails that the next leg has too, as its `entry`: a train passes to that leg while it is wholly on
 * them.
 */
export type LegExit =
  { kind: 'dead-end' | 'rollback' | 'lap'; shared: Span } | { kind: 'carriage'; shared: Span; carriage: number };

/** A part of the route that is one continuous line of rails, ridden one way. */
export interface Leg extends Span {
  /** −1 if the train goes backwards. */
  direction: Direction;
  /** In the order that they are met. */
  crossings: Crossing[];
  entry: Span | null;
  /** Null where the rails end. */
  exit: LegExit | null;
}

/**
 * From the track's first point round to it again. A circuit's first and last legs run on a little either side of it.
 */
export interface Lap {
  legs: Leg[];
  startM: number;
}

export interface Network {
  switches: Switch[];
  carriages: Carriage[];
  /** Two if trains take a branch in turn, and otherwise one. */
  laps: Lap[];
  /** The ends that meet, at a switch, at moving track in either of its places, or to close the circuit. */
  joins: [RailEnd, RailEnd][];
  /** The tips of branches that lead nowhere. */
  buffers: RailEnd[];
}

/** The end of a span that a train reaches last. */
export const farEndOf = ({ startM, endM }: Span, direction: Direction): number => (direction > 0 ? endM : startM);

export const nearEndOf = ({ startM, endM }: Span, direction: Direction): number => (direction > 0 ? startM : endM);
