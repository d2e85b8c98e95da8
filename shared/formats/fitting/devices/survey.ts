// Finds a track's level straights, runways and climbs, which are where its devices could be.
import { sum } from 'd3-array';
import { type Bones, FORWARD, Frame, frameAt, LEFT, type Span, UP } from '../../../geometry';

export interface Climb extends Span {
  riseM: number;
  /** Whether it is a steady ramp, as lift hills are, rather than a hill shaped for speed. */
  isRamp: boolean;
}

interface SurveyPoint {
  heightM: number;
  /** The sine of the pitch. */
  slope: number;
  isStraight: boolean;
  isUnbanked: boolean;
  isEvenlyPitched: boolean;
}

const SAMPLE_M = 1;
const STRAIGHT_PER_M = 0.004;
const LEVEL_SLOPE = 0.025;
const GENTLE_SLOPE = 0.15;
const MIN_RISE_M = 1.5;
const MIN_RAMP_SHARE = 0.5;
const MIN_BANKED_SHARE = 0.03;

export const lengthOf = ({ startM, endM }: Span): number => endM - startM;

/** Samples along a track. A circuit is followed for two laps, so that spans can run across its seam. */
export class Survey {
  private readonly samples: SurveyPoint[];

  /** A list of points has no bank of its own, though it is upside down in its loops. */
  constructor(
    bones: Bones,
    private readonly hasBank = true,
  ) {
    const frame = new Frame();
    const count = Math.floor(((bones.isClosed ? 2 : 1) * bones.lengthM) / SAMPLE_M) + 1;
    this.samples = Array.from({ length: count }, (_, index) => {
      frameAt(bones, index * SAMPLE_M, frame);
      return {
        heightM: frame.position.y,
        slope: frame.axis(FORWARD).y,
        isStraight: Math.hypot(frame.rate.x, frame.rate.y) < STRAIGHT_PER_M,
        isUnbanked: Math.abs(frame.axis(LEFT).y) < 0.1 && frame.axis(UP).y > -0.1,
        isEvenlyPitched: Math.abs(frame.rate.x) < STRAIGHT_PER_M,
      };
    });
  }

  /** Where a station could stand. */
  levelStraights(): Span[] {
    return this.spansWhere((at) => at.isStraight && at.isUnbanked && Math.abs(at.slope) < LEVEL_SLOPE);
  }

  /** Where launches or brakes could lie: upright and nearly level, though the pitch may change. */
  runways(): Span[] {
    return this.spansWhere(
      (at) => at.isUnbanked && Math.abs(at.slope) < GENTLE_SLOPE && (at.isStraight || !at.isEvenlyPitched),
    );
  }

  /** Whether any of it is banked. If not, its turns say nothing of speed. */
  isBanked(): boolean {
    return (
      this.hasBank &&
      this.samples.filter(({ isUnbanked }) => !isUnbanked).length > MIN_BANKED_SHARE * this.samples.length
    );
  }

  climbs(): Climb[] {
    const climbs = this.spansWhere((at) => at.slope > LEVEL_SLOPE).map((span) => {
      const samples = this.samples.slice(span.startM / SAMPLE_M, span.endM / SAMPLE_M + 1);
      const riseM = samples[samples.length - 1].heightM - samples[0].heightM;
      const ramp = samples.filter((at) => at.isEvenlyPitched && at.isUnbanked);
      const rampRiseM = sum(ramp, (at) => at.slope * SAMPLE_M);
      return { ...span, riseM, isRamp: rampRiseM > MIN_RAMP_SHARE * riseM };
    });
    return climbs.filter((climb) => climb.riseM > MIN_RISE_M);
  }

  private spansWhere(holds: (sample: SurveyPoint) => boolean): Span[] {
    const spans: Span[] = [];
    for (const [index, sample] of this.samples.entries()) {
      if (!holds(sample)) continue;
      const last = spans.at(-1);
      if (last?.endM === (index - 1) * SAMPLE_M) last.endM = index * SAMPLE_M;
      else spans.push({ startM: index * SAMPLE_M, endM: index * SAMPLE_M });
    }
    return spans;
  }
}
