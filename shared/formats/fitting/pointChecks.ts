// What the readers of points have in common.

import { Vector3 } from 'three';
import { InputError, kilometres, MAX_TRACK_LENGTH_M, metres, phrase } from '../../core';

export const MIN_LENGTH_M = 1;
/** Closer than this, a point repeats the one before. */
export const SAME_PLACE_M = 1e-4;
const REVERSAL_RAD = 3;

export function withoutRepeats<Point extends { position: Vector3 }>(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    const last = kept.at(-1);
    if (!last || last.position.distanceTo(point.position) >= SAME_PLACE_M) kept.push(point);
  }
  return kept;
}

export const distinctPositions = (positions: readonly Vector3[]): Vector3[] =>
  withoutRepeats(positions.map((position) => ({ position }))).map(({ position }) => position);

export const chordsOf = (positions: readonly Vector3[]): number[] =>
  positions.slice(1).map((position, index) => position.distanceTo(positions[index]));

/** Returns the length of the straight lines between the points. */
export function checkLength(positions: readonly Vector3[], leastM = 0): number {
  const lengthM = chordsOf(positions).reduce((total, chordM) => total + chordM, 0);
  if (!(lengthM <= MAX_TRACK_LENGTH_M)) {
    throw new InputError(phrase`the track passes the limit of ${kilometres(MAX_TRACK_LENGTH_M)}. Are the units right?`);
  }
  if (lengthM < leastM) throw new InputError(phrase`the points describe less than ${metres(leastM)} of track`);
  return lengthM;
}

/** For close samples of a curve. Where one reverses along a straight line it has no bend, and no direction either. */
export function checkOnward(positions: readonly Vector3[], mostRad = REVERSAL_RAD): void {
  const [before, after] = [new Vector3(), new Vector3()];
  let distanceM = 0;
  for (let index = 1; index + 1 < positions.length; index++) {
    distanceM += before.subVectors(positions[index], positions[index - 1]).length();
    if (before.angleTo(after.subVectors(positions[index + 1], positions[index])) > mostRad) {
      throw new InputError(phrase`the track doubles back on itself after ${metres(distanceM, 0)}`);
    }
  }
}
