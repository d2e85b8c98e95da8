// The hills and valleys along a track. Heights are those of the riders' chests, so that a roll makes neither.
import { Vector3 } from 'three';
import { clamp, toDegrees } from '../../core';
import { type Bones, boneCount, bonePosition, FORWARD, Frame, readBone, UP } from '../../geometry';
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

/** `way` is the bones that are passed, in order. */
function descentsAlong(bones: Bones, heartlineM: number, way: readonly number[]): Descent[] {
  const frame = new Frame();
  const up = new Vector3();
  const uprightnessAt = (bone: number): number => readBone(bones.data, bone, frame).axis(UP, up).y;
  const heightsM = way.map((bone) => heartlineM * uprightnessAt(bone) + frame.position.y);

  const descents: Descent[] = [];
  const add = (top: number, bottom: number): void => {
    let halfway = top;
    while (heightsM[halfway] > (heightsM[top] + heightsM[bottom]) / 2) halfway++;
    descents.push({
      startM: way[top] * bones.spacingM,
      endM: way[bottom] * bones.spacingM,
      halfwayM: way[halfway] * bones.spacingM,
      heightM: heightsM[top] - heightsM[bottom],
      steepestDeg: steepestDeg(bones, way.slice(top, bottom + 1)),
      startsInverted: uprightnessAt(way[top]) < INVERTED_UPRIGHTNESS,
      followsClimb: descents.length > 0 || heightsM[top] - heightsM[0] > LEAST_RELIEF_M,
    });
  };
  let top = 0;
  /** Null while the way is climbing. */
  let bottom: number | null = null;
  for (const [index, heightM] of heightsM.entries()) {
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
  return descents;
}

/** From the start of the track to its end. */
export function descentsOf(bones: Bones, heartlineM: number): Descent[] {
  return descentsAlong(
    bones,
    heartlineM,
    Array.from({ length: boneCount(bones) }, (_, bone) => bone),
  );
}

/** For a rider who passes through the given distances, forwards or backwards. */
export function descentsRidden(bones: Bones, heartlineM: number, distancesM: Float64Array): Descent[] {
  const way = Array.from(distancesM, (distanceM) => Math.round(bonePosition(bones, distanceM)));
  return descentsAlong(bones, heartlineM, way);
}
