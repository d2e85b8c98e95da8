// A recording behind a section's curves: which of its moments lies at each place on them.

import { useMemo } from 'react';
import type { CurvesView, RideView, SectionView } from '../../../shared/analysis';
import { runsWhere, withGaps, withoutLag } from '../../../shared/analysis';
import { betweenSorted } from '../../../shared/core';
import { type Axis, perAxis, STEP_S } from '../../../shared/dynamics';
import { paceThrough } from '../../../shared/studies';
import { type Overlay, recordedTimeAt, useComparison } from '../../state/results/comparisonStore';
import { useRecording } from '../../state/results/recordingStore';
import { sectionViewOf, useView } from '../../state/results/rideStore';
import { sampleAt } from '../../state/results/sampling';
import { isLive, type LiveTie, useListedTies } from '../../state/results/tieStore';

/** A tie this near either end of a section counts as the section's own. */
const OWN_TIE_S = 0.5;
/** Beyond its ends, a section's clock runs on at the pace that it has there, for this long. */
const FAR_S = 10_000;

/** Between the places on a section's curves and the times at which the charts' row is at them. */
export interface SectionClock {
  startS: number;
  endS: number;
  rideTimeAt(place: number): number;
  placeAt(rideS: number): number;
}

/** Of the pass that the felt lines are for. Null if it makes none. */
export function clockOf({ rowDistanceM }: RideView, placed: SectionView, built: CurvesView): SectionClock | null {
  const isUnderWay = (step: number): boolean =>
    rowDistanceM[step] >= placed.startM &&
    rowDistanceM[step] < placed.endM &&
    rowDistanceM[step + 1] > rowDistanceM[step];
  const pass = runsWhere(rowDistanceM.length, isUnderWay).find(
    ({ from, to }) => to - from > 1 && to * STEP_S >= (built.felt.timesS.at(0) ?? 0),
  );
  if (!pass) return null;
  const places = Array.from(rowDistanceM.subarray(pass.from, pass.to), (distanceM) =>
    betweenSorted(built.distancesM, built.places, distanceM - placed.startM),
  );
  const timesS = places.map((_, step) => (pass.from + step) * STEP_S);
  const last = places.length - 1;
  const [firstRate, lastRate] = [1, last].map((at) =>
    built.over === 'time' ? 1 : (places[at] - places[at - 1]) / STEP_S,
  );
  const allPlaces = [places[0] - FAR_S * firstRate, ...places, places[last] + FAR_S * lastRate];
  const allTimesS = [timesS[0] - FAR_S, ...timesS, timesS[last] + FAR_S];
  const rideTimeAt = (place: number): number => betweenSorted(allPlaces, allTimesS, place);
  return {
    startS: rideTimeAt(0),
    endS: rideTimeAt(built.places.at(-1) ?? 0),
    rideTimeAt,
    placeAt: (rideS) => betweenSorted(allTimesS, allPlaces, rideS),
  };
}

const ownTiesOf = ({ startS, endS }: SectionClock, ties: readonly LiveTie[]): LiveTie[] =>
  ties.filter(({ rideS }) => rideS >= startS - OWN_TIE_S && rideS <= endS + OWN_TIE_S);

/**
 * The recording's time from the ride's. The charts bend it to suit the design, which would hide the very differences
 * that are to be traced. So here it keeps its own pace, unless two ties ask for another. A section with no tie of its
 * own starts where the charts have it, unless their match is not close and there are ties elsewhere to go by.
 */
export function paceOf(
  clock: SectionClock,
  ties: readonly LiveTie[],
  overlay: Overlay | null,
): ((rideS: number) => number) | null {
  const own = ownTiesOf(clock, ties);
  const isByTies = own.length > 0 || (ties.length > 0 && overlay?.comparison.match !== 'good');
  if (isByTies) return paceThrough((own.length > 0 ? own : ties).map(({ recordedS, rideS }) => [recordedS, rideS]));
  const startS = recordedTimeAt(overlay, clock.startS);
  return startS === null ? null : paceThrough([[startS, clock.startS]]);
}

export interface Trace {
  view: RideView;
  clock: SectionClock;
  ownTies: LiveTie[];
  durationS: number;
  recordedTimeAt(place: number): number;
  /** NaN where nothing was recorded. */
  forceAt(axis: Axis, place: number): number;
}

/** Null unless a recording lies over the design, and the train gets to the section. */
export function useTrace(sectionId: string, built: CurvesView | null): Trace | null {
  const [view, listed] = [useView(), useListedTies()];
  const overlay = useComparison((state) => state.overlay);
  const report = useRecording(({ opened, isOverDesign }) => (isOverDesign ? opened?.reading.view.report : undefined));
  const forces = useMemo(
    () => report && perAxis(report.filtered, (each) => withGaps(withoutLag(each), report.isInGap)),
    [report],
  );
  return useMemo(() => {
    const placed = sectionViewOf(view, sectionId);
    const clock = forces && view && placed && built && clockOf(view, placed, built);
    const ties = listed.filter(isLive);
    const pace = clock && paceOf(clock, ties, overlay);
    if (!clock || !pace) return null;
    const durationS = (forces.vertical.length - 1) * STEP_S;
    const timeAt = (place: number): number => pace(clock.rideTimeAt(place));
    const forceAt = (axis: Axis, place: number): number => {
      const timeS = timeAt(place);
      const facing = axis !== 'vertical' && built?.isBackwards ? -1 : 1;
      return timeS >= 0 && timeS <= durationS ? facing * sampleAt(forces[axis], timeS) : NaN;
    };
    return { view, clock, ownTies: ownTiesOf(clock, ties), durationS, recordedTimeAt: timeAt, forceAt };
  }, [view, sectionId, built, forces, listed, overlay]);
}
