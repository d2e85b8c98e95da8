// A point and a normal that stay fixed to a thing, however it moves and turns.
import { Quaternion, Vector3, type Vector3Tuple } from 'three';
import { FORWARD, UP } from '../../geometry';

/** What a thing is part of. Trains, cars and lakes count from 0. */
export type Holder =
  | { kind: 'park' | 'cart' }
  | { kind: 'car'; train: number; car: number }
  | { kind: 'movingTrack'; index: number }
  | { kind: 'boat'; lake: number }
  | { kind: 'article'; serial: number };

export interface Pose {
  position: Vector3;
  orientation: Quaternion;
}

/** Both are on the holder's own axes. */
export interface Anchor {
  holder: Holder;
  pointM: Vector3Tuple;
  normal: Vector3Tuple;
}

export const PARK: Holder = { kind: 'park' };
export const UNMOVED: Readonly<Pose> = { position: new Vector3(), orientation: new Quaternion() };

export const isSameHolder = (one: Holder, other: Holder): boolean => JSON.stringify(one) === JSON.stringify(other);

/** From a point and a normal in the world, while the holder has the given pose. */
export function anchorOn(holder: Holder, pose: Pose, point: Vector3, normal: Vector3): Anchor {
  const toOwn = pose.orientation.clone().conjugate();
  return {
    holder,
    pointM: point.clone().sub(pose.position).applyQuaternion(toOwn).toArray(),
    normal: normal.clone().applyQuaternion(toOwn).toArray(),
  };
}

export function placeOf({ pointM }: Pick<Anchor, 'pointM'>, { position, orientation }: Pose): Vector3 {
  return new Vector3(...pointM).applyQuaternion(orientation).add(position);
}

export function normalOf({ normal }: Pick<Anchor, 'normal'>, { orientation }: Pose): Vector3 {
  return new Vector3(...normal).applyQuaternion(orientation);
}

export const forwardOf = ({ orientation }: Pose): Vector3 => FORWARD.clone().applyQuaternion(orientation);

/** Upright, and facing along a direction as it is seen from above. */
export const levelToward = ({ x, z }: Vector3): Quaternion => new Quaternion().setFromAxisAngle(UP, Math.atan2(x, z));
