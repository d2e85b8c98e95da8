import { Quaternion, Vector3 } from 'three';
import type { Spline } from '../core';
import { evenSteps, GAUSS_POINTS, hermite, intervalOf } from '../core';
import { FORWARD, type Frame } from './frame';

const TABLE_STEP = 0.5;

const velocity = new Vector3();
const acceleration = new Vector3();
const jerk = new Vector3();
const direction = new Vector3();
const rotation = new Quaternion();

export function derivativeOf(
  spline: Spline,
  t: number,
  order: number,
  out = new Vector3(),
  piece = spline.pieceAt(t),
): Vector3 {
  return out.set(
    spline.evaluate(t, order, 0, piece),
    spline.evaluate(t, order, 1, piece),
    spline.evaluate(t, order, 2, piece),
  );
}

/**
 * A spline in space, measured by arc length and carrying a frame that never twists about the curve.
 * Bank is a roll from that frame, which unlike the horizon is defined on vertical track too.
 */
export class SpaceCurve {
  readonly lengthM: number;
  private readonly parameters: number[];
  private readonly distancesM: number[] = [0];
  private readonly speeds: number[] = [];
  private readonly orientations: Quaternion[] = [];

  /** The spline's parameter should be roughly in metres. */
  constructor(private readonly spline: Spline) {
    this.parameters = evenSteps(spline.span, Math.max(8, Math.ceil(spline.span / TABLE_STEP)));
    const orientation = new Quaternion();
    for (let index = 0; index < this.parameters.length; index++) {
      const t = this.parameters[index];
      this.speeds.push(derivativeOf(spline, t, 1, velocity).length());
      this.orientations.push(swingToward(orientation, velocity).clone());
      if (index > 0)
        this.distancesM.push(this.distancesM[index - 1] + this.lengthBetween(this.parameters[index - 1], t));
    }
    this.lengthM = this.distancesM[this.distancesM.length - 1];
  }

  distanceAt(t: number): number {
    const index = intervalOf(this.parameters, t);
    return this.distancesM[index] + this.lengthBetween(this.parameters[index], t);
  }

  twistFreeOrientationAt(distanceM: number, out: Quaternion): Quaternion {
    const index = intervalOf(this.distancesM, distanceM);
    derivativeOf(this.spline, this.parameterAt(distanceM, index), 1, velocity);
    return swingToward(out.copy(this.orientations[index]), velocity);
  }

  twistFreeFrameAt(distanceM: number, out: Frame): Frame {
    const { spline } = this;
    const index = intervalOf(this.distancesM, distanceM);
    const t = this.parameterAt(distanceM, index);
    const piece = spline.pieceAt(t);
    derivativeOf(spline, t, 0, out.position, piece);
    const speed = derivativeOf(spline, t, 1, velocity, piece).length();
    swingToward(out.orientation.copy(this.orientations[index]), velocity);

    // With v = |r′|, r″ = v′T + v²κ and r‴ = v″T + 3vv′κ + v³dκ/ds. On the frame's own axes, T is z.
    rotation.copy(out.orientation).conjugate();
    derivativeOf(spline, t, 2, acceleration, piece).applyQuaternion(rotation);
    derivativeOf(spline, t, 3, jerk, piece).applyQuaternion(rotation);
    jerk.addScaledVector(acceleration, (-3 * acceleration.z) / speed);
    out.rate.crossVectors(FORWARD, acceleration).divideScalar(speed * speed);
    out.rateSlope.crossVectors(FORWARD, jerk).divideScalar(speed * speed * speed);
    return out;
  }

  /** `index` is the entry of the table before the distance. */
  private parameterAt(distanceM: number, index: number): number {
    const { parameters, distancesM, speeds } = this;
    const stepM = distancesM[index + 1] - distancesM[index];
    const fraction = (distanceM - distancesM[index]) / stepM;
    return hermite(
      parameters[index],
      stepM / speeds[index],
      parameters[index + 1],
      stepM / speeds[index + 1],
      fraction,
    );
  }

  private lengthBetween(from: number, to: number): number {
    let meanSpeed = 0;
    for (let point = 0; point < GAUSS_POINTS.length; point++) {
      const { at, weight } = GAUSS_POINTS[point];
      meanSpeed += weight * derivativeOf(this.spline, from + at * (to - from), 1, direction).length();
    }
    return meanSpeed * (to - from);
  }
}

/** Turns an orientation by the least rotation that makes it face along `ahead`. */
function swingToward(orientation: Quaternion, ahead: Vector3): Quaternion {
  direction.copy(ahead).normalize().applyQuaternion(rotation.copy(orientation).conjugate());
  return orientation.multiply(rotation.setFromUnitVectors(FORWARD, direction)).normalize();
}
