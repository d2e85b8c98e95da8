// How the forces spread over the seats of a train.
import type { Extremes } from '../../core';
import { AXES, type Axis, createForces, gapsBetween, perAxis } from '../../dynamics';
import type { CarSeats, Seat } from './CarSeats';

/** The least and the most that any seat feels, at each step. */
export type ForceEnvelope = Record<Axis, { min: Float64Array; max: Float64Array }>;

interface SeatExtremes {
  row: number;
  seat: number;
  g: Record<Axis, Extremes>;
}

export interface Spread {
  envelope: ForceEnvelope;
  seats: SeatExtremes[];
}

const CHUNK_STEPS = 64;
/** A chunk that could change an extreme by less than this is skipped. */
const NEGLIGIBLE_G = 1e-7;

interface Chunks {
  starts: number[];
  ends: number[];
}

/** Chunks that cover the first `steps` steps, less those in which nothing changes. */
function chunksIn({ forces }: CarSeats, steps: number): Chunks {
  const chunks: Chunks = { starts: [], ends: [] };
  for (const { first, last } of gapsBetween(forces.steady, steps)) {
    const end = Math.min(last + 1, steps);
    for (let start = first; start < end; start += CHUNK_STEPS) {
      chunks.starts.push(start);
      chunks.ends.push(Math.min(start + CHUNK_STEPS, end));
    }
  }
  return chunks;
}

/** The middle of a column's range in each chunk of steps, and half the width of that range. */
function rangesOf(column: Float64Array, { starts, ends }: Chunks): { middles: Float64Array; reaches: Float64Array } {
  const middles = new Float64Array(starts.length);
  const reaches = middles.slice();
  for (let chunk = 0; chunk < middles.length; chunk++) {
    let min = Infinity;
    let max = -Infinity;
    for (let step = starts[chunk]; step < ends[chunk]; step++) {
      if (column[step] < min) min = column[step];
      if (column[step] > max) max = column[step];
    }
    middles[chunk] = (min + max) / 2;
    reaches[chunk] = (max - min) / 2;
  }
  return { middles, reaches };
}

/**
 * Each chunk's first step gives a first estimate of a seat's extremes. Only the few chunks that could exceed it are
 * read in full.
 */
function extremesOn(car: CarSeats, axis: Axis, chunks: Chunks): (seat: Seat) => Extremes {
  const { middle, perMetreLeft, perMetreAhead } = car.columnsOn(axis);
  const [own, left, ahead] = [middle, perMetreLeft, perMetreAhead].map((column) => rangesOf(column, chunks));
  return ({ aheadM, leftM }) => {
    const extremes = { min: Infinity, max: -Infinity };
    const read = (first: number, end: number): void => {
      for (let step = first; step < end; step++) {
        const forceG = middle[step] + aheadM * perMetreAhead[step] + leftM * perMetreLeft[step];
        if (forceG < extremes.min) extremes.min = forceG;
        if (forceG > extremes.max) extremes.max = forceG;
      }
    };
    for (const start of chunks.starts) read(start, start + 1);
    for (let chunk = 0; chunk < own.middles.length; chunk++) {
      const middleG = own.middles[chunk] + aheadM * ahead.middles[chunk] + leftM * left.middles[chunk];
      const reachG =
        own.reaches[chunk] +
        Math.abs(aheadM) * ahead.reaches[chunk] +
        Math.abs(leftM) * left.reaches[chunk] -
        NEGLIGIBLE_G;
      if (middleG + reachG <= extremes.max && middleG - reachG >= extremes.min) continue;
      read(chunks.starts[chunk], chunks.ends[chunk]);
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

/** Adds a car to the spread. Each seat's extremes are over the first `ratedSteps` steps. */
export function addToSpread({ envelope, seats }: Spread, car: CarSeats, ratedSteps = car.steps): void {
  for (const axis of AXES) {
    const { min, max } = envelope[axis];
    const [least, most] = [car.bounds.least[axis], car.bounds.most[axis]];
    for (let step = 0; step < least.length; step++) {
      if (least[step] < min[step]) min[step] = least[step];
      if (most[step] > max[step]) max[step] = most[step];
    }
  }
  const chunks = chunksIn(car, ratedSteps);
  const extremesIn = perAxis(envelope, (_, axis) => extremesOn(car, axis, chunks));
  for (const seat of car.seats) {
    seats.push({ row: seat.row, seat: seat.seat, g: perAxis(extremesIn, (extremesOfSeat) => extremesOfSeat(seat)) });
  }
}
