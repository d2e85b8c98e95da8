// The hills and valleys of a track. Heights are those of the riders' chests, so that a roll is neither.
import { Vector3 } from 'three';
import { clamp } from '../math/scalar';
import { type Bones, boneCount, readBone } from '../track/bones';
import { FORWARD, Frame, UP } from '../track/frame';
import { toDegrees } from '../units';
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
  /** False if the track only begins there, or runs level up to it. */
  followsClimb: boolean;
}

function steepestDeg(bones: Bones, firstBone: number, lastBone: number): number {
  const frame = new Frame();
  const axis = new Vector3();
  let steepest = 0;
  let mayTuckUnder = false;
  for (let bone = firstBone; bone <= lastBone; bone++) {
    readBone(bones.data, bone, frame);
    const diveDeg = toDegrees(Math.asin(clamp(-frame.axis(FORWARD, axis).y, -1, 1)));
    const isUpright = frame.axis(UP, axis).y >= 0;
    if (isUpright) mayTuckUnder = diveDeg > NEAR_VERTICAL_DEG;
    steepest = Math.max(steepest, !isUpright && mayTuckUnder ? 180 - diveDeg : diveDeg);
  }
  return steepest;
}

export function descentsOf(bones: Bones, heartlineM: number): Descent[] {
  const frame = new Frame();
  const up = new Vector3();
  const uprightnessAt = (bone: number): number => readBone(bones.data, bone, frame).axis(UP, up).y;
  const heightsM = Array.from({ length: boneCount(bones) }, (_, bone) => {
    return heartlineM * uprightnessAt(bone) + frame.position.y;
  });

  const descents: Descent[] = [];
  const add = (top: number, bottom: number): void => {
    let halfway = top;
    while (heightsM[halfway] > (heightsM[top] + heightsM[bottom]) / 2) halfway++;
    descents.push({
      startM: top * bones.spacingM,
      endM: bottom * bones.spacingM,
      halfwayM: halfway * bones.spacingM,
      heightM: heightsM[top] - heightsM[bottom],
      steepestDeg: steepestDeg(bones, top, bottom),
      startsInverted: uprightnessAt(top) < INVERTED_UPRIGHTNESS,
      followsClimb: descents.length > 0 || heightsM[top] - heightsM[0] > LEAST_RELIEF_M,
    });
  };
  let top = 0;
  /** Null while the track is climbing. */
  let bottom: number | null = null;
  for (const [bone, heightM] of heightsM.entries()) {
    if (bottom === null) {
      if (heightM > heightsM[top] - LEVEL_M) top = bone;
      else if (heightM < heightsM[top] - LEAST_RELIEF_M) bottom = bone;
    } else if (heightM < heightsM[bottom] - LEVEL_M) {
      bottom = bone;
    } else if (heightM > heightsM[bottom] + LEAST_RELIEF_M) {
      add(top, bottom);
      [top, bottom] = [bone, null];
    }
  }
  if (bottom !== null) add(top, bottom);
  return descents;
}
