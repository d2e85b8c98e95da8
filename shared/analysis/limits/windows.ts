// Most of a ride is far from every limit, so a seat is looked at only where the bounds of its whole car come near one.
import type { Extremes } from '../../core';
import type { Axis, Forces } from '../../dynamics';

/** The least and the most that any seat of a car feels, on the rider's axes. */
export interface Bounds {
  least: Forces;
  most: Forces;
  /** Of both over the whole ride, if they are known. They save looking for what never happens. */
  extremes?: Record<Axis, Extremes>;
}

/** A run of samples, with both of its ends. */
export interface Window {
  first: number;
  last: number;
}

/** Something that is asked of every seat. */
export interface SeatCheck<Result> {
  /** The only ones that it reads. */
  axes: Axis[];
  /** Outside these, it finds nothing in any force that stays between the bounds. */
  windowsIn(bounds: Bounds): Window[];
  /** For one seat: its whole ride, or one window of that. */
  run(forces: Forces): Result;
}

/** Widens each by so many samples, within a ride of `length`, and joins those that then overlap. */
export function widened(windows: readonly Window[], length: number, before = 1, after = before): Window[] {
  const joined: Window[] = [];
  for (const window of windows.toSorted((a, b) => a.first - b.first)) {
    const [first, last] = [Math.max(0, window.first - before), Math.min(length - 1, window.last + after)];
    const previous = joined.at(-1);
    if (previous && first <= previous.last) previous.last = Math.max(previous.last, last);
    else joined.push({ first, last });
  }
  return joined;
}
