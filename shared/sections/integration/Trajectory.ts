// The points found by integrating a section's curves. They are kept in columns, since there are thousands.
import { Quaternion, Vector3 } from 'three';
import { BONE_LAYOUT, BONE_STRIDE, readOrientation } from '../../geometry';

/**
 * Track that is tighter than this, and tightening faster than this, is diverging because the train has run out of
 * speed.
 */
const CURL = { radiusM: 12, perM2: 0.02 };

export interface TrajectoryPoint {
  at: number;
  railM: number;
  lineM: number;
  speedMps: number;
  lineMps: number;
  orientation: Quaternion;
  rate: Vector3;
}

export class Trajectory {
  /** Whether it ran out of speed before the end of its curves. */
  isCutShort = false;
  readonly places: number[] = [];
  readonly railsM: number[] = [];
  readonly linesM: number[] = [];
  readonly speedsMps: number[] = [];
  private readonly lineSpeedsMps: number[] = [];
  private readonly data: Float64Array;

  constructor(maxPoints: number) {
    this.data = new Float64Array(maxPoints * BONE_STRIDE);
  }

  get length(): number {
    return this.places.length;
  }

  /** Each point's orientation and rate, in the layout of bones. */
  get turns(): Float64Array {
    return this.data.subarray(0, this.length * BONE_STRIDE);
  }

  get points(): TrajectoryPoint[] {
    return this.places.map((_, index) => this.point(index));
  }

  /** A negative index counts from the end. */
  point(index: number): TrajectoryPoint {
    const within = index < 0 ? this.length + index : index;
    return {
      at: this.places[within],
      railM: this.railsM[within],
      lineM: this.linesM[within],
      speedMps: this.speedsMps[within],
      lineMps: this.lineSpeedsMps[within],
      orientation: readOrientation(this.data, within, new Quaternion()),
      rate: new Vector3().fromArray(this.data, within * BONE_STRIDE + BONE_LAYOUT.rate),
    };
  }

  add({ at, railM, lineM, speedMps, lineMps, orientation, rate }: TrajectoryPoint): void {
    const { data } = this;
    const turnAt = this.length * BONE_STRIDE + BONE_LAYOUT.orientation;
    const rateAt = this.length * BONE_STRIDE + BONE_LAYOUT.rate;
    data[turnAt] = orientation.x;
    data[turnAt + 1] = orientation.y;
    data[turnAt + 2] = orientation.z;
    data[turnAt + 3] = orientation.w;
    data[rateAt] = rate.x;
    data[rateAt + 1] = rate.y;
    data[rateAt + 2] = rate.z;
    this.places.push(at);
    this.railsM.push(railM);
    this.linesM.push(lineM);
    this.speedsMps.push(speedMps);
    this.lineSpeedsMps.push(lineMps);
  }

  /** Drops the points at the end where curvature diverges as the speed runs out. */
  cutShort(): this {
    const { points } = this;
    const curvatureOf = ({ rate }: TrajectoryPoint): number => Math.hypot(rate.x, rate.y);
    const isSteady = (point: TrajectoryPoint, index: number): boolean => {
      const before = points[Math.max(0, index - 1)];
      const growth = curvatureOf(point) - curvatureOf(before);
      return curvatureOf(point) < 1 / CURL.radiusM || growth <= CURL.perM2 * (point.lineM - before.lineM);
    };
    const kept = points.findLastIndex(isSteady) + 1;
    for (const column of [this.places, this.railsM, this.linesM, this.speedsMps, this.lineSpeedsMps]) {
      column.length = kept;
    }
    this.isCutShort = true;
    return this;
  }
}
