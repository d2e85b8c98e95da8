// The world is right-handed with +Y up. A frame's own axes are x to the rider's left, y up and z forward.
import { Quaternion, Vector3 } from 'three';
import type { Jet } from '../core';

export const LEFT: Readonly<Vector3> = new Vector3(1, 0, 0);
export const UP: Readonly<Vector3> = new Vector3(0, 1, 0);
export const FORWARD: Readonly<Vector3> = new Vector3(0, 0, 1);

const rotation = new Quaternion();
const scratch = new Vector3();

/** The world's "up" on an orientation's own axes: the middle row of its matrix. */
export function skywardOn({ x, y, z, w }: Quaternion, out: Vector3): Vector3 {
  out.x = 2 * (x * y + z * w);
  out.y = 1 - 2 * (x * x + z * z);
  out.z = 2 * (y * z - x * w);
  return out;
}

/** A place on a line of track, with how the line turns there. */
export class Frame {
  readonly position = new Vector3();
  readonly orientation = new Quaternion();
  /** Rate of turn in rad/m, on the frame's own axes: x pitches down, y turns left, z rolls right. */
  readonly rate = new Vector3();
  /** The derivative of `rate` along the line, in rad/m². */
  readonly rateSlope = new Vector3();

  copy(other: Frame): this {
    this.position.copy(other.position);
    this.orientation.copy(other.orientation);
    this.rate.copy(other.rate);
    this.rateSlope.copy(other.rateSlope);
    return this;
  }

  clone(): Frame {
    return new Frame().copy(this);
  }

  /** One of the frame's own axes, in the world. */
  axis(own: Readonly<Vector3>, out = new Vector3()): Vector3 {
    return out.copy(own).applyQuaternion(this.orientation);
  }

  /** The curvature vector dT/ds = ω × T, in the world. */
  curvature(out = new Vector3()): Vector3 {
    return out.crossVectors(this.rate, FORWARD).applyQuaternion(this.orientation);
  }

  /** The world vector d²T/ds² = ω′ × T + ω × (ω × T). */
  curvatureSlope(out = new Vector3()): Vector3 {
    out.crossVectors(this.rate, scratch.crossVectors(this.rate, FORWARD));
    return out.add(scratch.crossVectors(this.rateSlope, FORWARD)).applyQuaternion(this.orientation);
  }

  /**
   * Turns about one of the frame's own axes by an angle that varies along the line. For a turn B with rate b,
   * ω becomes B⁻¹ω + b, and differentiating that gives ω′ = B⁻¹ω′ + (B⁻¹ω) × b + b′.
   */
  turn(own: Readonly<Vector3>, angle: Jet): this {
    if (angle.value === 0 && angle.rate === 0 && angle.slope === 0) return this;
    const sine = Math.sin(angle.value / 2);
    rotation.set(own.x * sine, own.y * sine, own.z * sine, Math.cos(angle.value / 2));
    this.orientation.multiply(rotation);
    rotation.conjugate();
    this.rate.applyQuaternion(rotation);
    this.rateSlope
      .applyQuaternion(rotation)
      .addScaledVector(scratch.crossVectors(this.rate, own), angle.rate)
      .addScaledVector(own, angle.slope);
    this.rate.addScaledVector(own, angle.rate);
    return this;
  }

  /**
   * Turns about an axis of the world by an angle that varies along the line. On the frame's own axes that axis
   * is a, which changes as a′ = a × ω. So ω gains b·a for a rate b, and ω′ gains b′·a + b·(a × ω).
   */
  swing(world: Readonly<Vector3>, angle: Jet): this {
    const own = scratch.copy(world).applyQuaternion(rotation.copy(this.orientation).conjugate());
    this.rateSlope.addScaledVector(own, angle.slope);
    this.rate.addScaledVector(own, angle.rate);
    this.rateSlope.addScaledVector(own.cross(this.rate), angle.rate);
    this.orientation.premultiply(rotation.setFromAxisAngle(world, angle.value));
    return this;
  }

  /**
   * Moves to the line that runs `heightM` above this one: from rails to heartline, or back if negative.
   *
   * That line's derivative is T + h·(ω × up) = (−h·ωz, 0, 1 + h·ωx). It is still square to "up", so the new
   * frame is this one yawed, and its metres are stretched by that vector's length. The yaw's second
   * derivative would need ω″; it is left out, which affects `rateSlope.y` alone.
   */
  raise(heightM: number): this {
    if (heightM === 0) return this;
    const sideways = -heightM * this.rate.z;
    const ahead = 1 + heightM * this.rate.x;
    const sidewaysSlope = -heightM * this.rateSlope.z;
    const aheadSlope = heightM * this.rateSlope.x;
    const stretchSquared = sideways * sideways + ahead * ahead;
    const stretch = Math.sqrt(stretchSquared);
    const stretchSlope = (sideways * sidewaysSlope + ahead * aheadSlope) / stretch;

    const { position, orientation, rate, rateSlope } = this;
    const { x, y, z, w } = orientation;
    position.x += heightM * 2 * (x * y - z * w);
    position.y += heightM * (1 - 2 * (x * x + z * z));
    position.z += heightM * 2 * (y * z + x * w);

    // `turn` about "up", with the angle's sine and cosine already to hand.
    const sine = sideways / stretch;
    const cosine = ahead / stretch;
    const halfCosine = Math.sqrt((1 + cosine) / 2);
    const halfSine = halfCosine > 0 ? sine / (2 * halfCosine) : 1;
    orientation.set(
      x * halfCosine - z * halfSine,
      y * halfCosine + w * halfSine,
      z * halfCosine + x * halfSine,
      w * halfCosine - y * halfSine,
    );
    const yawRate = (sidewaysSlope * ahead - sideways * aheadSlope) / stretchSquared;
    const pitchRate = rate.x * cosine - rate.z * sine;
    const rollRate = rate.z * cosine + rate.x * sine;
    const pitchSlope = rateSlope.x * cosine - rateSlope.z * sine - rollRate * yawRate;
    const rollSlope = rateSlope.z * cosine + rateSlope.x * sine + pitchRate * yawRate;

    rate.x = pitchRate / stretch;
    rate.y = (rate.y + yawRate) / stretch;
    rate.z = rollRate / stretch;
    rateSlope.x = (pitchSlope - rate.x * stretchSlope) / stretchSquared;
    rateSlope.y = (rateSlope.y - rate.y * stretchSlope) / stretchSquared;
    rateSlope.z = (rollSlope - rate.z * stretchSlope) / stretchSquared;
    return this;
  }

  /** The same place on the same line, facing the other way along it: half a turn about "up", with s becoming −s. */
  turnRound(): this {
    const { orientation, rate, rateSlope } = this;
    orientation.set(-orientation.z, orientation.w, orientation.x, -orientation.y);
    rate.y = -rate.y;
    rateSlope.set(-rateSlope.x, rateSlope.y, -rateSlope.z);
    return this;
  }

  /** The roll to the right that brings the frame's "up" nearest to a direction in the world. */
  rollToward(up: Readonly<Vector3>): number {
    scratch.copy(up).applyQuaternion(rotation.copy(this.orientation).conjugate());
    return Math.atan2(-scratch.x, scratch.y);
  }
}

/** The length of a gentle arc, from its chord and the angle that it turns through. */
export function arcLength(chordM: number, turnRad: number): number {
  return chordM * (1 + (turnRad * turnRad) / 24);
}

export const JOINED_M = 0.01;
const JOINED_RAD = 0.01;

/** Whether two ends of track are close enough to count as joined. */
export function framesMeet(a: Frame, b: Frame): boolean {
  return a.position.distanceTo(b.position) < JOINED_M && a.orientation.angleTo(b.orientation) < JOINED_RAD;
}

/** Position and its first three derivatives, which between them fix every force that a rider feels. */
export function derivativesAt(frame: Frame): number[][] {
  return [frame.position, frame.axis(FORWARD), frame.curvature(), frame.curvatureSlope()].map((v) => v.toArray());
}
