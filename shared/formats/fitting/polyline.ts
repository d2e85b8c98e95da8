// Measures of a run of points. A lap ends on its first point.
import { Vector3 } from 'three';
import { evenSteps, intervalOf, wrap } from '../../core';
import { chordsOf } from './pointChecks';

export function runningTotals(lengthsM: readonly number[]): number[] {
  const totalsM = [0];
  for (const [index, lengthM] of lengthsM.entries()) totalsM.push(totalsM[index] + lengthM);
  return totalsM;
}

export const lengthThrough = (positions: readonly Vector3[]): number =>
  chordsOf(positions).reduce((sum, chordM) => sum + chordM, 0);

/** At even steps along the straight lines between the points. */
export function resampled(positions: readonly Vector3[], spacingM: number): Vector3[] {
  const distancesM = runningTotals(chordsOf(positions));
  const lengthM = distancesM[distancesM.length - 1];
  return evenSteps(lengthM, Math.max(2, Math.round(lengthM / spacingM))).map((atM) => {
    const index = intervalOf(distancesM, atM);
    const fraction = (atM - distancesM[index]) / (distancesM[index + 1] - distancesM[index]) || 0;
    return new Vector3().lerpVectors(positions[index], positions[index + 1], fraction);
  });
}

/** The ends of open track have none. */
export function curvaturesOf(samples: readonly Vector3[], isLap: boolean): number[] {
  const last = samples.length - 1;
  const [before, after] = [new Vector3(), new Vector3()];
  return samples.map((sample, index) => {
    if (!isLap && (index === 0 || index === last)) return 0;
    before.subVectors(sample, samples[wrap(index - 1, last)]);
    after.subVectors(samples[index === last ? 1 : index + 1], sample);
    return (2 * before.angleTo(after)) / (before.length() + after.length());
  });
}

/** A lap's values, with `overlap` more from the laps before and after, so that a fit has no ends at the seam. */
export const wrappedLap = <Value>(lap: readonly Value[], overlap: number): Value[] =>
  Array.from({ length: lap.length + 2 * overlap }, (_, index) => lap[wrap(index - overlap, lap.length - 1)]);
