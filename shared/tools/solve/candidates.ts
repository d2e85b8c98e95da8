// From the doses that a gauge favours, the changes that are worth a review.
import type { Design } from '../../design';
import type { Dosed } from './dosing';
import type { Gauge } from './gauge';
import { type Change, pinnedAfter } from './remedies';

/** Times the least dose that clears a gauge with no margin of its own. The first that still clears it is taken. */
const DOSE_MARGINS = [1.2, 1.08];
/** Likewise, for when the review turns the least dose down. */
const FURTHER = [1.5, 2.2];
const MAX_CLEARING = 4;
const MAX_PINNED = 2;
const MAX_EASING = 3;

/** In batches, from the smallest on. */
export function* batchesAmong(doses: Dosed[], start: Design, gauge: Gauge): Generator<Change[]> {
  const clearing = doses.filter(({ excess }) => excess === 0).slice(0, MAX_CLEARING);
  const further = (times: number, { remedy, dose }: Dosed): Change[] => {
    const change = remedy.isAllOrNothing ? null : remedy.apply(times * dose);
    return change && gauge.read(change.design) === 0 ? [change] : [];
  };
  const withMargin = (dosed: Dosed): Change => {
    if (gauge.hasMargin) return dosed.change;
    for (const times of DOSE_MARGINS) {
      const [change] = further(times, dosed);
      if (change) return change;
    }
    return dosed.change;
  };
  const least = clearing.map((dosed) => ({ change: withMargin(dosed), index: dosed.remedy.index }));
  yield least.map(({ change }) => change);
  yield clearing.flatMap(({ change }, index) => (change === least[index].change ? [] : [change]));
  for (const times of FURTHER) yield clearing.flatMap((dosed) => further(times, dosed));
  yield least.slice(0, MAX_PINNED).flatMap(({ change, index }) => [...pinnedAfter(start, index, change)]);
  yield doses
    .filter(({ excess }) => excess > 0)
    .slice(0, MAX_EASING)
    .map(({ change }) => change);
}
