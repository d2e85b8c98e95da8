// The ride's playhead, as a place on a section's curves.

import type { CurvesView } from '../../../shared/analysis';
import { betweenSorted } from '../../../shared/core';
import { STEP_S } from '../../../shared/dynamics';
import { pause, seek } from '../../state/playback/playback';

/** Where the section's own row is at a time; null while it is elsewhere. */
export function placeAtTime(built: CurvesView | null, timeS: number): number | null {
  if (!built) return null;
  const { timesS, places } = built.felt;
  const isInside = timeS >= timesS[0] - STEP_S && timeS <= timesS[timesS.length - 1] + STEP_S;
  return isInside ? betweenSorted(timesS, places, timeS) : null;
}

export function seekPlace(built: CurvesView | null, place: number): void {
  if (!built?.felt.places.length) return;
  pause();
  seek(betweenSorted(built.felt.places, built.felt.timesS, place));
}
