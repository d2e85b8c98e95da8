// The cells of the strip of sections above the charts.

import type { RideView } from '../../../shared/analysis';
import { STEP_S } from '../../../shared/dynamics';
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

export function bandsOf({ rowDistanceM, sections, channels, summary }: RideView): Band[] {
  const passages = passagesOf(sections, rowDistanceM);
  // Not from the findings, which lag behind a drag.
  const rollbackStep = summary.outcome === 'valleyed' ? channels.speed.findIndex((speedMps) => speedMps < 0) : -1;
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
