// Most of a ride is far from every limit, so a seat is looked at only where the bounds of its whole car come near one.
import type { Extremes } from '../../core';
import type { Axis, Forces } from '../../dynamics';

/** The least and the most that any seat of a car feels, on the rider's axes. */
export interface Bounds {
  least: Forces;
  most: Forces;
  /** Of both bounds over the whole ride, if known. They let a check skip a limit that is never approached. */
  extremes?: Record<Axis, Extremes>;
}

/** A run of samples, with both of its ends. */
export interface Window {
  first: number;
  last: number;
}

/** A check that is run on every seat. */
export interface SeatCheck<Result> {
  /** The only axes that it reads. */
  axes: Axis[];
  /** The windows in which a force between the bounds could matter to it. The rest of the ride is skipped. */
  windowsIn(bounds: Bounds): Window[];
  /** For one seat: its whole ride, or one window of that. */
  run(forces: Forces): Result;
}

/** Widens each window by `before` and `after` samples, within a ride of `length`, and joins those that then overlap. */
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
