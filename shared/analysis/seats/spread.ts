// How the forces spread over the seats of a train.
import type { Extremes } from '../../core';
import { AXES, type Axis, createForces, gapsBetween, perAxis } from '../../dynamics';
import type { CarSeats, Seat } from './CarSeats';

/** The least and the most that any seat feels, at each step. */
export type ForceEnvelope = Record<Axis, { min: Float64Array; max: Float64Array }>;

export interface SeatExtremes {
  row: number;
  seat: number;
  g: Record<Axis, Extremes>;
}

export interface Spread {
  envelope: ForceEnvelope;
  seats: SeatExtremes[];
}

const BLOCK_STEPS = 64;
/** A block that could better an extreme by less than this is not looked into. */
const UNSEEN_G = 1e-7;

interface Blocks {
  starts: number[];
  ends: number[];
}

/** They cover so many steps from the first, less those in which nothing changes. */
function blocksIn({ forces }: CarSeats, steps: number): Blocks {
  const blocks: Blocks = { starts: [], ends: [] };
  for (const { first, last } of gapsBetween(forces.steady, steps)) {
    const end = Math.min(last + 1, steps);
    for (let start = first; start < end; start += BLOCK_STEPS) {
      blocks.starts.push(start);
      blocks.ends.push(Math.min(start + BLOCK_STEPS, end));
    }
  }
  return blocks;
}

/** The middle of a column's range in each block of steps, and how far it gets from that. */
function blocksOf(column: Float64Array, { starts, ends }: Blocks): { middles: Float64Array; reaches: Float64Array } {
  const middles = new Float64Array(starts.length);
  const reaches = middles.slice();
  for (let block = 0; block < middles.length; block++) {
    let min = Infinity;
    let max = -Infinity;
    for (let step = starts[block]; step < ends[block]; step++) {
      if (column[step] < min) min = column[step];
      if (column[step] > max) max = column[step];
    }
    middles[block] = (min + max) / 2;
    reaches[block] = (max - min) / 2;
  }
  return { middles, reaches };
}

/** Each block's first step gives a seat extremes to start from. Few blocks can hold anything beyond those. */
function extremesOn(car: CarSeats, axis: Axis, blocks: Blocks): (seat: Seat) => Extremes {
  const { middle, perMetreLeft, perMetreAhead } = car.columnsOn(axis);
  const [own, left, ahead] = [middle, perMetreLeft, perMetreAhead].map((column) => blocksOf(column, blocks));
  return ({ aheadM, leftM }) => {
    const extremes = { min: Infinity, max: -Infinity };
    const read = (first: number, end: number): void => {
      for (let step = first; step < end; step++) {
        const forceG = middle[step] + aheadM * perMetreAhead[step] + leftM * perMetreLeft[step];
        if (forceG < extremes.min) extremes.min = forceG;
        if (forceG > extremes.max) extremes.max = forceG;
      }
    };
    for (const start of blocks.starts) read(start, start + 1);
    for (let block = 0; block < own.middles.length; block++) {
      const middleG = own.middles[block] + aheadM * ahead.middles[block] + leftM * left.middles[block];
      const reachG =
        own.reaches[block] + Math.abs(aheadM) * ahead.reaches[block] + Math.abs(leftM) * left.reaches[block] - UNSEEN_G;
      if (middleG + reachG <= extremes.max && middleG - reachG >= extremes.min) continue;
      read(blocks.starts[block], blocks.ends[block]);
    }
    return extremes;
  };
}

export function createSpread(steps: number): Spread {
  const envelope = perAxis(createForces(steps), (column) => ({
    min: column.slice().fill(Infinity),
    max: column.fill(-Infinity),
  }));
  return { envelope, seats: [] };
}

/** Each seat's extremes are those of so many steps from the first. */
export function addToSpread({ envelope, seats }: Spread, car: CarSeats, ratedSteps = car.steps): void {
  for (const axis of AXES) {
    const { min, max } = envelope[axis];
    const [least, most] = [car.bounds.least[axis], car.bounds.most[axis]];
    for (let step = 0; step < least.length; step++) {
      if (least[step] < min[step]) min[step] = least[step];
      if (most[step] > max[step]) max[step] = most[step];
    }
  }
  const blocks = blocksIn(car, ratedSteps);
  const extremesIn = perAxis(envelope, (_, axis) => extremesOn(car, axis, blocks));
  for (const seat of car.seats) {
    seats.push({ row: seat.row, seat: seat.seat, g: perAxis(extremesIn, (extremesOfSeat) => extremesOfSeat(seat)) });
  }
}
