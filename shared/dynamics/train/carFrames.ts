import { hermite } from '../../core';
import type { Frame } from '../../geometry';
import { amongBones, BONE_LAYOUT, BONE_STRIDE, type Bones, boneCount, frameAt, turnBetweenBones } from '../../geometry';

const YAW_RATE = BONE_LAYOUT.rate + 1;
const YAW_SLOPE = BONE_LAYOUT.rateSlope + 1;

/**
 * The frame of a car anywhere on the track.
 *
 * Where a roll about the heartline begins, the rails' yaw acceleration jumps, and would jolt any seat that is off
 * the middle of its car. A car stands on wheels at both ends, so it takes the mean over its length.
 */
export class CarFrames {
  private readonly intervals: number;
  /** Reciprocals, since multiplying is several times quicker than dividing. */
  private readonly bonesPerM: number;
  private readonly carsPerM: number;
  /** Half a car, and where its middle was last put, both counted in bones. */
  private readonly half: number;
  private middle = 0;

  constructor(
    private readonly bones: Bones,
    carLengthM: number,
  ) {
    this.intervals = boneCount(bones) - 1;
    this.bonesPerM = 1 / bones.spacingM;
    this.carsPerM = 1 / carLengthM;
    this.half = carLengthM / 2 / bones.spacingM;
  }

  at(carM: number, out: Frame): Frame {
    this.middle = carM * this.bonesPerM;
    return this.withMeanYawSlope(frameAt(this.bones, carM, out));
  }

  /** All but the position, which a force does not need. */
  turnAt(carM: number, out: Frame): Frame {
    const { data, spacingM, isClosed } = this.bones;
    this.middle = carM * this.bonesPerM;
    const position = amongBones(this.middle, this.intervals, isClosed);
    const bone = position | 0;
    return this.withMeanYawSlope(turnBetweenBones(data, bone, spacingM, position - bone, out));
  }

  private withMeanYawSlope(out: Frame): Frame {
    const { data, spacingM, isClosed } = this.bones;
    let change = 0;
    for (let end = -1; end <= 1; end += 2) {
      const position = amongBones(this.middle + end * this.half, this.intervals, isClosed);
      const from = (position | 0) * BONE_STRIDE;
      const to = from + BONE_STRIDE;
      const fromSlope = data[from + YAW_SLOPE] * spacingM;
      const toSlope = data[to + YAW_SLOPE] * spacingM;
      change +=
        end * hermite(data[from + YAW_RATE], fromSlope, data[to + YAW_RATE], toSlope, position - (position | 0));
    }
    out.rateSlope.y = change * this.carsPerM;
    return out;
  }
}
