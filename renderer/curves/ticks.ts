import type { Range } from '../charts/range';
import { multiplesWithin, niceStep } from '../display/ticks';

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

const VALUE_GAPS_PX = { roomy: 20, tight: 9 };

/** A low lane has them closer together, as fewer than three would hardly give its scale. */
export function valueTicksOf(range: Range, heightPx: number, factor: number): Tick[] {
  const roomy = ticksOf(range, heightPx, VALUE_GAPS_PX.roomy, factor);
  return roomy.length >= 3 ? roomy : ticksOf(range, heightPx, VALUE_GAPS_PX.tight, factor);
}
