// The train's acceleration with no device acting: gravity on the incline, less friction and drag.
import { Vector3 } from 'three';
import type { Train } from '../design/settings';
import { hermiteSlope, lerp } from '../math/scalar';
import { type Bones, boneCount, bonePosition, readBone } from '../track/bones';
import { Frame, UP } from '../track/frame';
import { GRAVITY_MPS2 } from '../units';
import { dragLoadFactor } from './train';

/** What the stepper reads from each bone, laid out so that its inner loop needs no quaternions. */
export interface Incline {
  bones: Bones;
  heightM: Float64Array;
  /** The world's "up" on the bone's axes. `forward` is the sine of the slope. */
  skyward: Record<'left' | 'up' | 'forward', Float64Array>;
  curvaturePerM: Record<'left' | 'up', Float64Array>;
}

export function inclineOf(bones: Bones): Incline {
  const count = boneCount(bones);
  const column = (): Float64Array => new Float64Array(count);
  const incline: Incline = {
    bones,
    heightM: column(),
    skyward: { left: column(), up: column(), forward: column() },
    curvaturePerM: { left: column(), up: column() },
  };
  const frame = new Frame();
  const skyward = new Vector3();
  for (let bone = 0; bone < count; bone++) {
    readBone(bones.data, bone, frame);
    skyward.copy(UP).applyQuaternion(frame.orientation.conjugate());
    incline.heightM[bone] = frame.position.y;
    incline.skyward.left[bone] = skyward.x;
    incline.skyward.up[bone] = skyward.y;
    incline.skyward.forward[bone] = skyward.z;
    incline.curvaturePerM.left[bone] = frame.rate.y;
    incline.curvaturePerM.up[bone] = -frame.rate.x;
  }
  return incline;
}

/** The derivative of the same cubic that gives the height, so that a lossless ride conserves energy. */
function slopeAt({ bones, heightM, skyward }: Incline, bone: number, fraction: number): number {
  const meanSlope = (heightM[bone + 1] - heightM[bone]) / bones.spacingM;
  return hermiteSlope(meanSlope, skyward.forward[bone], skyward.forward[bone + 1], fraction);
}

function read(column: Float64Array, bone: number, fraction: number): number {
  return lerp(column[bone], column[bone + 1], fraction);
}

/** The size of v²κ + g·skyward across the rails: what the wheels carry, per kilogram. */
function wheelLoadAt(
  { skyward, curvaturePerM }: Incline,
  bone: number,
  fraction: number,
  speedSquared: number,
): number {
  const left =
    speedSquared * read(curvaturePerM.left, bone, fraction) + GRAVITY_MPS2 * read(skyward.left, bone, fraction);
  const up = speedSquared * read(curvaturePerM.up, bone, fraction) + GRAVITY_MPS2 * read(skyward.up, bone, fraction);
  return Math.sqrt(left * left + up * up);
}

/**
 * Cars are equal point masses on the rails, rigidly coupled, so the train feels the mean of their forces.
 * Boats that are afloat are not part of `railedShare`, and have no rolling friction.
 */
export function coastingAcceleration(
  incline: Incline,
  train: Train,
  frontM: number,
  speedMps: number,
  direction: 1 | -1,
  railedShare = 1,
): number {
  const speedSquared = speedMps * speedMps;
  const dependsOnLoad = train.frictionModel === 'load';
  let slope = 0;
  let loadMps2 = 0;
  for (let car = 0; car < train.cars; car++) {
    const position = bonePosition(incline.bones, frontM - car * train.carLengthM);
    const bone = Math.floor(position);
    slope += slopeAt(incline, bone, position - bone);
    loadMps2 += dependsOnLoad ? wheelLoadAt(incline, bone, position - bone, speedSquared) : GRAVITY_MPS2;
  }
  const frictionMps2 = (railedShare * train.friction * loadMps2) / train.cars;
  const lossMps2 = frictionMps2 + train.dragPerM * dragLoadFactor(train) * speedSquared;
  return (-GRAVITY_MPS2 * slope) / train.cars - direction * lossMps2;
}
