import { hermite } from '../math/scalar';
import {
  BONE_LAYOUT,
  BONE_STRIDE,
  type Bones,
  boneCount,
  bonePosition,
  frameAt,
  turnBetweenBones,
} from '../track/bones';
import type { Frame } from '../track/frame';

const YAW_RATE = BONE_LAYOUT.rate + 1;
const YAW_SLOPE = BONE_LAYOUT.rateSlope + 1;

/**
 * The frame of a car anywhere on the track.
 *
 * Where a roll about the heartline begins, the rails' yaw acceleration jumps, and would jolt any seat that is off
 * the middle of its car. A car stands on wheels at both ends, so it takes the mean over its length.
 */
export class CarFrames {
  /** Half a car, and the last place that has a bone after it, in bones. */
  private readonly half: number;
  private readonly lastBone: number;

  constructor(
    private readonly bones: Bones,
    private readonly carLengthM: number,
  ) {
    this.half = carLengthM / 2 / bones.spacingM;
    this.lastBone = boneCount(bones) - 2;
  }

  at(carM: number, out: Frame): Frame {
    return this.withMeanYawSlope(carM / this.bones.spacingM, frameAt(this.bones, carM, out));
  }

  /** All but the position, which a force does not need. */
  turnAt(carM: number, out: Frame): Frame {
    const { bones } = this;
    const along = carM / bones.spacingM;
    const position = this.positionOf(along);
    const bone = position | 0;
    turnBetweenBones(bones.data, bone, bones.spacingM, position - bone, out);
    return this.withMeanYawSlope(along, out);
  }

  /** `bonePosition`, for a distance that is counted in bones. Most are far from either end. */
  private positionOf(along: number): number {
    return along >= 0 && along < this.lastBone ? along : bonePosition(this.bones, along * this.bones.spacingM);
  }

  private withMeanYawSlope(along: number, out: Frame): Frame {
    const { data, spacingM } = this.bones;
    let change = 0;
    for (let end = -1; end <= 1; end += 2) {
      const position = this.positionOf(along + end * this.half);
      const from = (position | 0) * BONE_STRIDE;
      const to = from + BONE_STRIDE;
      const fromSlope = data[from + YAW_SLOPE] * spacingM;
      const toSlope = data[to + YAW_SLOPE] * spacingM;
      change +=
        end * hermite(data[from + YAW_RATE], fromSlope, data[to + YAW_RATE], toSlope, position - (position | 0));
    }
    out.rateSlope.y = change / this.carLengthM;
    return out;
  }
}
