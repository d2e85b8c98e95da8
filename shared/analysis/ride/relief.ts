// The hills and valleys along a track. Heights are those of the riders' chests, so that a roll makes neither.
import { Quaternion, Vector3 } from 'three';
import { clamp, toDegrees } from '../../core';
import type { CarriageMove } from '../../dynamics';
import {
  BONE_LAYOUT,
  BONE_STRIDE,
  type Bones,
  boneCount,
  bonePosition,
  FORWARD,
  Frame,
  placeOnTrack,
  readBone,
  readOrientation,
  skywardOn,
  UP,
} from '../../geometry';
import { INVERTED_UPRIGHTNESS } from './figures';

/** A smaller rise or fall does not end the descent or the climb that it interrupts. */
const LEAST_RELIEF_M = 1;
const NEAR_VERTICAL_DEG = 85;
/** Level track is never level to the last bit. */
const LEVEL_M = 1e-6;

export interface Descent {
  startM: number;
  endM: number;
  /** Where half of the height has been lost. */
  halfwayM: number;
  heightM: number;
  /** More than 90° where it tucks under. */
  steepestDeg: number;
  /** As the far side of a loop does. */
  startsInverted: boolean;
  /** False if the way only begins there, or runs level up to it. */
  followsClimb: boolean;
}

function steepestDeg(bones: Bones, way: readonly number[]): number {
  const frame = new Frame();
  const axis = new Vector3();
  let steepest = 0;
  let mayTuckUnder = false;
  for (const bone of way) {
    readBone(bones.data, bone, frame);
    // A train that falls backwards goes down track that points up.
    const diveDeg = toDegrees(Math.asin(clamp(Math.abs(frame.axis(FORWARD, axis).y), 0, 1)));
    const isUpright = frame.axis(UP, axis).y >= 0;
    if (isUpright) mayTuckUnder = diveDeg > NEAR_VERTICAL_DEG;
    steepest = Math.max(steepest, !isUpright && mayTuckUnder ? 180 - diveDeg : diveDeg);
  }
  return steepest;
}

const orientation = new Quaternion();
const skyward = new Vector3();

const uprightnessAt = ({ data }: Bones, bone: number): number =>
  skywardOn(readOrientation(data, bone, orientation), skyward).y;

const chestHeightM = (bones: Bones, heartlineM: number, bone: number): number =>
  bones.data[bone * BONE_STRIDE + BONE_LAYOUT.position + 1] + heartlineM * uprightnessAt(bones, bone);

/** A descent, by its indices in a list of heights. */
interface Fall {
  top: number;
  bottom: number;
  followsClimb: boolean;
}

function fallsIn(heightsM: Float64Array): Fall[] {
  const falls: Fall[] = [];
  const add = (top: number, bottom: number): void => {
    falls.push({ top, bottom, followsClimb: falls.length > 0 || heightsM[top] - heightsM[0] > LEAST_RELIEF_M });
  };
  let top = 0;
  /** Null while the way is climbing. */
  let bottom: number | null = null;
  for (let index = 0; index < heightsM.length; index++) {
    const heightM = heightsM[index];
    if (bottom === null) {
      if (heightM > heightsM[top] - LEVEL_M) top = index;
      else if (heightM < heightsM[top] - LEAST_RELIEF_M) bottom = index;
    } else if (heightM < heightsM[bottom] - LEVEL_M) {
      bottom = index;
    } else if (heightM > heightsM[bottom] + LEAST_RELIEF_M) {
      add(top, bottom);
      [top, bottom] = [index, null];
    }
  }
  if (bottom !== null) add(top, bottom);
  return falls;
}

/** Each case of a review asks for the same ones. */
const knownCrests = new WeakMap<Bones, { heartlineM: number; crestsM: number[] }>();

/** The distance of each place at which the track stops climbing and falls. */
export function crestsOf(bones: Bones, heartlineM: number): readonly number[] {
  const known = knownCrests.get(bones);
  if (known?.heartlineM === heartlineM) return known.crestsM;
  const heightsM = new Float64Array(boneCount(bones));
  for (let bone = 0; bone < heightsM.length; bone++) heightsM[bone] = chestHeightM(bones, heartlineM, bone);
  const crestsM = fallsIn(heightsM).flatMap(({ top, followsClimb }) => (followsClimb ? top * bones.spacingM : []));
  knownCrests.set(bones, { heartlineM, crestsM });
  return crestsM;
}

/**
 * For a rider who passes through the given distances, forwards or backwards. On a network they are on the route, and
 * `carries` are the moves that take the train along. A drop track's fall is a descent, and an elevator's is not.
 */
export function descentsRidden(
  bones: Bones,
  heartlineM: number,
  distancesM: Float64Array,
  carries: readonly CarriageMove[] = [],
): Descent[] {
  const way = Array.from(distancesM, (distanceM) => Math.round(bonePosition(bones, distanceM)));
  const heightsM = new Float64Array(way.map((bone) => chestHeightM(bones, heartlineM, bone)));
  const fallSteps: number[] = [];
  for (const { motion, endStep } of carries) {
    const loweredM = Math.max(0, -motion.shiftM[1]);
    if ('fallM' in motion.pace) fallSteps.push(endStep);
    else for (let step = endStep; step < heightsM.length; step++) heightsM[step] += loweredM;
  }
  const placeAt = (step: number): number => {
    const atM = way[step] * bones.spacingM;
    return bones.routing ? placeOnTrack(bones, atM) : atM;
  };
  return fallsIn(heightsM).map(({ top, bottom, followsClimb }) => {
    let halfway = top;
    while (heightsM[halfway] > (heightsM[top] + heightsM[bottom]) / 2) halfway++;
    const fallDeg = fallSteps.some((step) => step > top && step <= bottom) ? 90 : 0;
    return {
      startM: placeAt(top),
      endM: placeAt(bottom),
      halfwayM: placeAt(halfway),
      heightM: heightsM[top] - heightsM[bottom],
      steepestDeg: Math.max(fallDeg, steepestDeg(bones, way.slice(top, bottom + 1))),
      startsInverted: uprightnessAt(bones, way[top]) < INVERTED_UPRIGHTNESS,
      followsClimb,
    };
  });
}
