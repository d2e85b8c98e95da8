// Whether a run of points is a circuit.
import type { Vector3 } from 'three';
import { extremesOf } from '../../core';
import { chordsOf } from './pointChecks';

/** Fewer points could equally be an open U shape. */
const MIN_LAP_POINTS = 6;
/** A closed spline lists up to this many of its first points again at its end. */
const MOST_REPEATED = 4;
/** In steps. Ends that are nearer than `same` are one point. */
const GAP_STEPS = { same: 1 / 3, most: 1.5 };
/** The seam may turn by the least of these, or a little more than the sharpest turn elsewhere, up to the most. */
const SEAM_TURN = { leastRad: 0.6, mostRad: 1.75, share: 1.2 };

const turnAt = (before: Vector3, at: Vector3, after: Vector3): number =>
  at.clone().sub(before).angleTo(after.clone().sub(at));

/** How many of the first points the list ends with. */
function repeatedIn(positions: readonly Vector3[], withinM: number): number {
  for (let count = Math.min(MOST_REPEATED, positions.length - 3); count > 0; count--) {
    if (positions.slice(-count).every((position, index) => position.distanceTo(positions[index]) < withinM))
      return count;
  }
  return 0;
}

/** How many of the points make one lap, with none twice. Null if the track is open. */
export function lapCountOf(positions: readonly Vector3[]): number | null {
  if (positions.length < 4) return null;
  const [first, second] = positions;
  const endStepsM = [chordsOf(positions.slice(0, 3)), chordsOf(positions.slice(-3))].flat();
  const sameM = GAP_STEPS.same * Math.min(endStepsM[0], Math.max(endStepsM[2], endStepsM[3]));
  const repeated = repeatedIn(positions, sameM);
  const end = positions[positions.length - 1];
  const hasOverrun = first.distanceTo(end) + end.distanceTo(second) < 1.05 * first.distanceTo(second);
  const count = positions.length - (repeated || Number(hasOverrun));
  if (!repeated && count < MIN_LAP_POINTS) return null;

  const [beforeLast, last] = positions.slice(count - 2, count);
  if (!repeated && last.distanceTo(first) > GAP_STEPS.most * Math.max(...endStepsM)) return null;
  const turnsRad = positions.slice(2, count).map((after, at) => turnAt(positions[at], positions[at + 1], after));
  const likeOthersRad = Math.max(SEAM_TURN.leastRad, SEAM_TURN.share * extremesOf(turnsRad).max);
  const seamRad = Math.max(turnAt(last, first, second), repeated ? 0 : turnAt(beforeLast, last, first));
  return seamRad <= Math.min(likeOthersRad, repeated ? Math.PI : SEAM_TURN.mostRad) ? count : null;
}
