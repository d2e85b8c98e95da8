import { wrap } from '../../shared/math/scalar';
import type { RideView } from '../../shared/protocol';
import { STEP_S, STEPS_PER_SECOND } from '../../shared/ride/clock';
import { sectionAt } from '../../shared/track/sectionAt';

export interface TimeSpan {
  startS: number;
  endS: number;
}

export const wholeRideOf = (view: RideView): TimeSpan => ({ startS: 0, endS: view.summary.durationS });

/** From the row's first entering any of the sections to its leaving the last. Null if it reaches none of them. */
export function spanOfSections(view: RideView, ids: readonly string[]): TimeSpan | null {
  const entriesS = view.sections.flatMap(({ id, entry }) => (entry && ids.includes(id) ? [entry.timeS] : []));
  if (entriesS.length === 0) return null;
  const lastStep = view.rowDistanceM.length - 1;
  let step = Math.round(Math.max(...entriesS) * STEPS_PER_SECOND);
  while (step < lastStep && ids.includes(sectionAt(view.sections, view.rowDistanceM[step]).id)) step++;
  const span = { startS: Math.min(...entriesS), endS: step * STEP_S };
  return span.endS > span.startS ? span : null;
}

/** The time a little later in a span that repeats. From outside it, that is its start. */
export function advanceInLoop({ startS, endS }: TimeSpan, timeS: number, byS: number): number {
  if (timeS < startS || timeS > endS) return startS;
  return startS + wrap(timeS + byS - startS, endS - startS);
}
