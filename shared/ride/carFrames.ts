import { hermite } from '../math/scalar';
import { type Bones, boneCount, bonePosition, frameAt, readBone } from '../track/bones';
import { Frame } from '../track/frame';

/**
 * The frame of a car anywhere on the track.
 *
 * Where a roll about the heartline begins, the rails' yaw acceleration jumps, and would jolt any seat that is off
 * the middle of its car. A car stands on wheels at both ends, so it takes the mean over its length.
 */
export class CarFrames {
  private readonly yawRates: Float64Array;
  private readonly yawSlopes: Float64Array;

  constructor(
    private readonly bones: Bones,
    private readonly carLengthM: number,
  ) {
    this.yawRates = new Float64Array(boneCount(bones));
    this.yawSlopes = new Float64Array(boneCount(bones));
    const frame = new Frame();
    for (let bone = 0; bone < this.yawRates.length; bone++) {
      readBone(bones.data, bone, frame);
      this.yawRates[bone] = frame.rate.y;
      this.yawSlopes[bone] = frame.rateSlope.y * bones.spacingM;
    }
  }

  at(carM: number, out: Frame): Frame {
    const halfM = this.carLengthM / 2;
    frameAt(this.bones, carM, out);
    out.rateSlope.y = (this.yawRateAt(carM + halfM) - this.yawRateAt(carM - halfM)) / this.carLengthM;
    return out;
  }

  private yawRateAt(distanceM: number): number {
    const { yawRates, yawSlopes } = this;
    const position = bonePosition(this.bones, distanceM);
    const bone = Math.floor(position);
    return hermite(yawRates[bone], yawSlopes[bone], yawRates[bone + 1], yawSlopes[bone + 1], position - bone);
  }
}
