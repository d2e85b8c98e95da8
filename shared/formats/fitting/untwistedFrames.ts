import { Quaternion, Vector3 } from 'three';
import { FORWARD, Frame, UP } from '../../geometry';
import { checkOnward } from './pointChecks';

/** The direction at a point of the parabola through it and its neighbours, however unevenly they are spaced. */
function tangentAt(positions: readonly Vector3[], index: number): Vector3 {
  if (positions.length === 2) return new Vector3().subVectors(positions[1], positions[0]).normalize();
  const middle = Math.min(Math.max(index, 1), positions.length - 2);
  const before = new Vector3().subVectors(positions[middle], positions[middle - 1]);
  const after = new Vector3().subVectors(positions[middle + 1], positions[middle]);
  const [beforeM, afterM] = [before.length(), after.length()];
  // Each chord has the direction of its own middle.
  const fromFirstChordM = [-beforeM / 2, beforeM / 2, beforeM / 2 + afterM][index - middle + 1];
  return before
    .normalize()
    .lerp(after.normalize(), (2 * fromFirstChordM) / (beforeM + afterM))
    .normalize();
}

/** A frame at each of a run of close points, which starts upright and never twists about the track. */
export function untwistedFrames(positions: readonly Vector3[]): Frame[] {
  checkOnward(positions);
  const carried = new Frame();
  const swing = new Quaternion();
  return positions.map((position, index) => {
    swing.setFromUnitVectors(carried.axis(FORWARD), tangentAt(positions, index));
    carried.orientation.premultiply(swing).normalize();
    if (index === 0) carried.turn(FORWARD, { value: carried.rollToward(UP), rate: 0, slope: 0 });
    carried.position.copy(position);
    return carried.clone();
  });
}
