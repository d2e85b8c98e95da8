// Track that was left too long between supports, because something was in the way of those that were wanted.
import { sort } from 'd3-array';
import type { Span } from '../../../geometry';

const STEP_M = 1.5;
/** As shares of the spacing: a longer gap gets another support, which keeps this far from those that it has. */
const [LONGEST, NEAREST] = [1.6, 0.35];

/** As near the middle as `tryAt` can put one, and so on with what is left. They end up at the edges of an obstacle. */
export function fillGap(gap: Span, spacingAt: (atM: number) => number, tryAt: (atM: number) => boolean): void {
  const refused = new Set<number>();
  const fill = (startM: number, endM: number): void => {
    const middleM = (startM + endM) / 2;
    const spacingM = spacingAt(middleM);
    if (endM - startM <= LONGEST * spacingM) return;
    const stepM = Math.max(STEP_M, spacingM / 10);
    const first = Math.ceil((startM + NEAREST * spacingM - gap.startM) / stepM);
    const last = Math.floor((endM - NEAREST * spacingM - gap.startM) / stepM);
    const placesM = Array.from({ length: last - first + 1 }, (_, index) => gap.startM + (first + index) * stepM);
    for (const atM of sort(placesM, (each) => Math.abs(each - middleM))) {
      if (refused.has(atM)) continue;
      if (tryAt(atM)) {
        fill(startM, atM);
        fill(atM, endM);
        return;
      }
      refused.add(atM);
    }
  };
  fill(gap.startM, gap.endM);
}
