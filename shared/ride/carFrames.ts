import { hermite } from '../math/scalar';
import { BONE_LAYOUT, BONE_STRIDE, type Bones, bonePosition, frameAt, turnBetweenBones } from '../track/bones';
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
  constructor(
    private readonly bones: Bones,
    private readonly carLengthM: number,
  ) {}

  at(carM: number, out: Frame): Frame {
    return this.meanYaw(carM, frameAt(this.bones, carM, out));
  }

  /** All but the position, which a force does not need. */
  turnAt(carM: number, out: Frame): Frame {
    const { bones } = this;
    const position = bonePosition(bones, carM);
    const bone = Math.floor(position);
    return this.meanYaw(carM, turnBetweenBones(bones.data, bone, bones.spacingM, position - bone, out));
  }

  private meanYaw(carM: number, frame: Frame): Frame {
    const halfM = this.carLengthM / 2;
    frame.rateSlope.y = (this.yawRateAt(carM + halfM) - this.yawRateAt(carM - halfM)) / this.carLengthM;
    return frame;
  }

  private yawRateAt(distanceM: number): number {
    const { data, spacingM } = this.bones;
    const position = bonePosition(this.bones, distanceM);
    const bone = Math.floor(position);
    const from = bone * BONE_STRIDE;
    const to = from + BONE_STRIDE;
    const fromSlope = data[from + YAW_SLOPE] * spacingM;
    return hermite(
      data[from + YAW_RATE],
      fromSlope,
      data[to + YAW_RATE],
      data[to + YAW_SLOPE] * spacingM,
      position - bone,
    );
  }
}
