import { betweenEntries, evenSteps, intervalOf } from '../../core';
import { arcLength, type Bones, boneCount, Frame, frameAt } from '../../geometry';

/** The rails, or the line at a height above them, measured along itself. */
export class ExportedLine {
  readonly lengthM: number;
  readonly isClosed: boolean;
  private readonly onRailsM: number[];
  private readonly onLineM = [0];

  constructor(
    private readonly bones: Bones,
    private readonly heightM: number,
  ) {
    this.onRailsM = evenSteps(bones.lengthM, boneCount(bones) - 1);
    const [from, to] = [this.aboveRails(0, new Frame()), new Frame()];
    for (const [index, distanceM] of this.onRailsM.slice(1).entries()) {
      const chordM = this.aboveRails(distanceM, to).position.distanceTo(from.position);
      this.onLineM.push(this.onLineM[index] + arcLength(chordM, chordM * Math.hypot(to.rate.x, to.rate.y)));
      from.copy(to);
    }
    this.lengthM = this.onLineM[this.onLineM.length - 1];
    this.isClosed = bones.isClosed;
  }

  frameAt(distanceM: number): Frame {
    const { onLineM } = this;
    const index = intervalOf(onLineM, distanceM);
    const fraction = (distanceM - onLineM[index]) / (onLineM[index + 1] - onLineM[index]);
    return this.aboveRails(betweenEntries(this.onRailsM, index + fraction), new Frame());
  }

  private aboveRails(distanceM: number, out: Frame): Frame {
    return frameAt(this.bones, distanceM, out).raise(this.heightM);
  }
}
