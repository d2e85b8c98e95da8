import { Box3, Vector3 } from 'three';
import { BONE_STRIDE, type Bones, boneRangesOf } from '../../../shared/geometry';

/** The rails and the ground below them. */
export function boundsOf(...tracks: Bones[]): Box3 {
  const bounds = new Box3();
  const point = new Vector3();
  for (const bones of tracks) {
    for (const { first, last } of boneRangesOf(bones)) {
      for (let bone = first; bone <= last; bone++)
        bounds.expandByPoint(point.fromArray(bones.data, bone * BONE_STRIDE));
    }
  }
  return bounds.expandByPoint(point.setY(0));
}
