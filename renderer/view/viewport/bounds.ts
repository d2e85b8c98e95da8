import { Box3, Vector3 } from 'three';
import { BONE_STRIDE, type Bones } from '../../../shared/geometry';

/** The rails and the ground below them. */
export function boundsOf(...tracks: Bones[]): Box3 {
  const bounds = new Box3();
  const point = new Vector3();
  for (const { data } of tracks) {
    for (let at = 0; at < data.length; at += BONE_STRIDE) bounds.expandByPoint(point.fromArray(data, at));
  }
  return bounds.expandByPoint(point.setY(0));
}
