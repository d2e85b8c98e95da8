// Zooming and panning along an axis, in whatever unit it has.
import { clamp, lerp } from '../../shared/core';

export interface Range {
  from: number;
  to: number;
}

/** Where a point that is followed comes back into view, as a share of the window from the side that it enters by. */
const LEAD_SHARE = 0.1;
/** A point on the very edge may come back from a change of axis a rounding error outside. */
const EDGE_TOLERANCE = 1e-6;

export const sizeOf = ({ from, to }: Range): number => to - from;

/** 0 at the start of the range, and 1 at its end. */
export const shareOf = (range: Range, position: number): number => (position - range.from) / sizeOf(range);

export const atShare = ({ from, to }: Range, share: number): number => lerp(from, to, share);

export const holds = ({ from, to }: Range, position: number): boolean =>
  position >= from - EDGE_TOLERANCE && position <= to + EDGE_TOLERANCE;

export const overlap = (one: Range, other: Range): boolean => one.from < other.to && other.from < one.to;

export const shifted = ({ from, to }: Range, by: number): Range => ({ from: from + by, to: to + by });

/** Slides a range inside the whole. One that is too small first grows about its middle. */
export function fitted(range: Range, whole: Range, leastSize = 0): Range {
  const size = Math.max(sizeOf(range), leastSize);
  if (size >= sizeOf(whole) - EDGE_TOLERANCE) return whole;
  const from = clamp(atShare(range, 0.5) - size / 2, whole.from, whole.to - size);
  return { from, to: from + size };
}

/** A factor above 1 zooms out. The anchor stays where it is on the screen. */
export function zoomed(range: Range, factor: number, anchor: number, leastSize = 0): Range {
  const size = Math.max(sizeOf(range) * factor, leastSize);
  const from = anchor - shareOf(range, anchor) * size;
  return { from, to: from + size };
}

/** Turns the page to a point that has left the range, with room for it to carry on the same way. */
export function pagedTo(range: Range, position: number): Range {
  const share = position > range.to ? LEAD_SHARE : 1 - LEAD_SHARE;
  return shifted(range, position - atShare(range, share));
}

/** The CSS that lays the visible part of a stretch over a range. */
export function placeIn(range: Range, { from, to }: Range): { left: string; width: string } {
  const [left, right] = [from, to].map((position) => 100 * clamp(shareOf(range, position), 0, 1));
  return { left: `${left}%`, width: `${right - left}%` };
}
