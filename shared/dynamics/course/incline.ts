// The track's slope and curvature at each bone, as the stepper reads them.
import { Quaternion, Vector3 } from 'three';
import { BONE_LAYOUT, BONE_STRIDE, type Bones, boneCount, readOrientation, skywardOn } from '../../geometry';

/** What the stepper reads from each bone, laid out so that its inner loop needs no quaternions. */
export interface Incline {
  bones: Bones;
  heightM: Float64Array;
  /** The world's "up" on the bone's axes. `forward` is the sine of the slope. */
  skyward: Record<'left' | 'up' | 'forward', Float64Array>;
  curvaturePerM: Record<'left' | 'up', Float64Array>;
}

const inclines = new WeakMap<Bones, Incline>();

/** Worked out once for a track, however often it is ridden. */
export function inclineOf(bones: Bones): Incline {
  const incline = inclines.get(bones) ?? readIncline(bones);
  inclines.set(bones, incline);
  return incline;
}

function readIncline(bones: Bones): Incline {
  const { data } = bones;
  const count = boneCount(bones);
  const column = (): Float64Array => new Float64Array(count);
  const heightM = column();
  const skyward = { left: column(), up: column(), forward: column() };
  const curvaturePerM = { left: column(), up: column() };
  const [orientation, up] = [new Quaternion(), new Vector3()];
  for (let bone = 0; bone < count; bone++) {
    const at = bone * BONE_STRIDE;
    skywardOn(readOrientation(data, bone, orientation), up);
    heightM[bone] = data[at + BONE_LAYOUT.position + 1];
    skyward.left[bone] = up.x;
    skyward.up[bone] = up.y;
    skyward.forward[bone] = up.z;
    curvaturePerM.left[bone] = data[at + BONE_LAYOUT.rate + 1];
    curvaturePerM.up[bone] = -data[at + BONE_LAYOUT.rate];
  }
  return { bones, heightM, skyward, curvaturePerM };
}
