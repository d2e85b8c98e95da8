import type { Range } from '../../kit/range';
import { multiplesWithin, niceStep } from '../../kit/ticks';

export interface Tick {
  value: number;
  text: string;
}

/** Round numbers in the shown unit, which is `factor` times the range's own, and at least `gapPx` apart. */
export function ticksOf({ from, to }: Range, lengthPx: number, gapPx: number, factor = 1): Tick[] {
  const step = niceStep(((to - from) * factor * gapPx) / Math.max(gapPx, lengthPx));
  return multiplesWithin(from * factor, to * factor, step).map((shown) => ({
    value: shown / factor,
    text: String(shown).replace('-', '−'),
  }));
}

const VALUE_GAPS_PX = [22, 15, 12];

/** A low lane has them closer together, as fewer than three would hardly give its scale. */
export function valueTicksOf(range: Range, heightPx: number, factor: number): Tick[] {
  const choices = VALUE_GAPS_PX.map((gapPx) => ticksOf(range, heightPx, gapPx, factor));
  return choices.find((ticks) => ticks.length >= 3) ?? choices[choices.length - 1];
}
