// The cells of the strip of sections above the charts.

import type { RideView } from '../../../shared/analysis';
import { jumpsAt, STEP_S } from '../../../shared/dynamics';
import { passagesOf } from '../../../shared/geometry';
import type { TimeSpan } from '../../state/results/timeSpan';

/** A strip has room to name about this many cells. */
const MAX_NAMED_SWINGS = 8;

/** One passage of the row through a section, or all its swings through several. */
export interface Band extends TimeSpan {
  ids: string[];
  /** Whether the train has stalled by then, and only rolls to and fro. */
  isSwing: boolean;
}

/** The train's first turn back on the last leg of its route. Not from the findings, which lag behind a drag. */
function rollbackStepOf({ frontM, channels: { speed }, network }: RideView): number {
  const first = Math.max(
    0,
    frontM.findLastIndex((_, step) => jumpsAt(frontM, step)),
  );
  const leg = network?.laps.flatMap(({ legs }) => legs).findLast(({ startM }) => startM <= frontM[first]);
  return speed.findIndex((speedMps, step) => step >= first && speedMps * (leg?.direction ?? 1) < 0);
}

export function bandsOf(view: RideView): Band[] {
  const { rowDistanceM, sections, summary } = view;
  const passages = passagesOf(sections, rowDistanceM);
  const rollbackStep = summary.outcome === 'valleyed' ? rollbackStepOf(view) : -1;
  return passages.map(({ index, firstStep }, serial) => ({
    ids: [sections[index].id],
    startS: firstStep * STEP_S,
    endS: (passages[serial + 1]?.firstStep ?? rowDistanceM.length - 1) * STEP_S,
    isSwing: rollbackStep >= 0 && firstStep > rollbackStep,
  }));
}

/** Of the bands being shown: swings that are too many to be named become one band, until a zoom leaves fewer. */
export function withSwingsJoined(bands: Band[]): Band[] {
  const swings = bands.filter(({ isSwing }) => isSwing);
  if (swings.length <= MAX_NAMED_SWINGS) return bands;
  const joined: Band = {
    ids: [...new Set(swings.flatMap(({ ids }) => ids))],
    startS: swings[0].startS,
    endS: swings[swings.length - 1].endS,
    isSwing: true,
  };
  return [...bands.filter(({ isSwing }) => !isSwing), joined];
}
