// What the readers of points have in common.
import type { Vector3 } from 'three';
import { InputError } from '../errors';
import { MAX_TRACK_LENGTH_M } from '../limits';

export const MIN_LENGTH_M = 1;
/** Closer than this, a point repeats the one before. */
const SAME_PLACE_M = 1e-4;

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
    throw new InputError(`the track passes the limit of ${MAX_TRACK_LENGTH_M / 1000} km`);
  }
  if (lengthM < leastM) throw new InputError(`the points describe less than ${leastM} m of track`);
  return lengthM;
}
