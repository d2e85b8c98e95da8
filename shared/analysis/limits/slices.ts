// Slicing: a peak is judged by its width at every height.
import { lerp } from '../../core';
import { type Exceedance, exceedanceOver, lastsAtLeast, ROUNDING_S, type Signal } from './exceedances';
import { SUSTAINED_S } from './riderLimits';

export interface SliceVisitor {
  /** The level at or below which a slice can be skipped, given its width from the sample before it to the one after. */
  leastLevelFor(intervals: number): number;
  visit(level: number, slice: Exceedance): void;
}

/**
 * Visits the sustained slices of a stretch that lies beyond `floor`: for each sample's level, the widest span around
 * that sample which stays at or beyond it. A stack of rising levels finds them all in one pass, as in the problem
 * of the largest rectangle under a histogram.
 */
export function forEachSlice(signal: Signal, { first, last }: Exceedance, floor: number, visitor: SliceVisitor): void {
  const { values, sign, rateHz } = signal;
  const fewestIntervals = (SUSTAINED_S - ROUNDING_S) * rateHz;
  const rising = new Int32Array(last - first + 1);
  let count = 0;
  for (let next = first; next <= last + 1; next++) {
    const nextLevel = next > last ? floor : sign * values[next];
    while (count > 0 && sign * values[rising[count - 1]] > nextLevel) {
      const level = sign * values[rising[--count]];
      const before = count > 0 ? rising[count - 1] : first - 1;
      if (next - before < fewestIntervals) continue;
      const lowestLevel = Math.max(count > 0 ? sign * values[before] : floor, nextLevel);
      // A sample that equals an earlier one on the stack has the same slice, which is visited when that one is popped.
      if (lowestLevel === level || level <= visitor.leastLevelFor(next - before)) continue;
      visitIfSustained(signal, before + 1, next - 1, lowestLevel, level, visitor);
    }
    if (next <= last) rising[count++] = next;
  }
}

/** Between two levels the same samples lie beyond, and the slice widens linearly. It may reach 0.2 s on the way. */
function visitIfSustained(
  signal: Signal,
  first: number,
  last: number,
  low: number,
  high: number,
  visitor: SliceVisitor,
): void {
  const top = exceedanceOver(signal, first, last, high);
  if (lastsAtLeast(top, SUSTAINED_S)) {
    visitor.visit(high, top);
    return;
  }
  const bottom = exceedanceOver(signal, first, last, low);
  if (!lastsAtLeast(bottom, SUSTAINED_S)) return;
  const [topS, bottomS] = [top.endS - top.startS, bottom.endS - bottom.startS];
  const level = lerp(high, low, (SUSTAINED_S - topS) / (bottomS - topS));
  visitor.visit(level, exceedanceOver(signal, first, last, level));
}
