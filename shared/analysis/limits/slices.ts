// Slicing: a peak is judged by its width at every height.
import { lerp } from '../../math/scalar';
import { SUSTAINED_S } from './riderLimits';
import { lastsAtLeast, type Signal, type Stretch, stretchOver } from './stretches';

type Visit = (level: number, slice: Stretch) => void;

/**
 * Visits the sustained slices of a stretch that lies beyond `floor`: for each sample's level, the widest span around
 * that sample which stays at or beyond it. A stack of rising levels finds them all in one pass, as in the problem
 * of the largest rectangle under a histogram.
 */
export function forEachSlice(signal: Signal, { first, last }: Stretch, floor: number, visit: Visit): void {
  const levelOf = (index: number): number =>
    index < first || index > last ? floor : signal.sign * signal.values[index];
  const rising: number[] = [];
  for (let next = first; next <= last + 1; next++) {
    while (rising.length > 0 && levelOf(rising[rising.length - 1]) > levelOf(next)) {
      const level = levelOf(rising.pop() as number);
      const before = rising.length > 0 ? rising[rising.length - 1] : first - 1;
      const lowestLevel = Math.max(levelOf(before), levelOf(next));
      // A sample with an equal before it shares that one's slice, which is still to come.
      if (lowestLevel < level) visitIfSustained(signal, before + 1, next - 1, lowestLevel, level, visit);
    }
    rising.push(next);
  }
}

/** Between two levels the same samples lie beyond, and the slice widens linearly. It may reach 0.2 s on the way. */
function visitIfSustained(signal: Signal, first: number, last: number, low: number, high: number, visit: Visit): void {
  const top = stretchOver(signal, first, last, high);
  if (lastsAtLeast(top, SUSTAINED_S)) {
    visit(high, top);
    return;
  }
  const bottom = stretchOver(signal, first, last, low);
  if (!lastsAtLeast(bottom, SUSTAINED_S)) return;
  const [topS, bottomS] = [top.endS - top.startS, bottom.endS - bottom.startS];
  const level = lerp(high, low, (SUSTAINED_S - topS) / (bottomS - topS));
  visit(level, stretchOver(signal, first, last, level));
}
