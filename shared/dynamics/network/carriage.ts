// How moving track moves: as a rigid body, from one rest to another.
import { Quaternion, Vector3 } from 'three';
import { easedChange, GRAVITY_MPS2, type Jet } from '../../core';
import type { Frame } from '../../geometry';

type Xyz = [x: number, y: number, z: number];

export type Pace = { durationS: number } | { fallM: number; brakingM: number };

/** A turn about an axis through a pivot, and a shift, made together. All are in the world. */
export interface CarriageMotion {
  pivotM: Xyz;
  axis: Xyz;
  turnRad: number;
  shiftM: Xyz;
  pace: Pace;
}

/** Empty drop track is hoisted at this mean speed. */
const HOIST_MPS = 1;

/** A drop track's locks let go over this time. */
const RELEASE_S = 0.1;
const RELEASE_M = (GRAVITY_MPS2 * RELEASE_S ** 2) / 24;

/**
 * The release leaves the track as if it had been falling since half way through it, and lower by g·r²/24. Over the
 * braking, with u = t/T, the acceleration is g·(1 − u)³ − 6A·u·(1 − u), which starts at g and ends at 0. To stop,
 * A = v/T + g/4, and the distance is then v·T/2 + 3g·T²/40.
 */
function timesOfFall(fallM: number, brakingM: number): { fallS: number; brakingS: number; endMps: number } {
  const endMps = Math.sqrt(2 * GRAVITY_MPS2 * (fallM - RELEASE_M));
  const bySquare = (3 * GRAVITY_MPS2) / 40;
  const brakingS = (Math.sqrt((endMps * endMps) / 4 + 4 * bySquare * brakingM) - endMps / 2) / (2 * bySquare);
  return { fallS: endMps / GRAVITY_MPS2 + RELEASE_S / 2, endMps, brakingS };
}

/** In metres down. */
function depthFallen(fallM: number, brakingM: number, timeS: number): Jet {
  const { fallS, brakingS, endMps } = timesOfFall(fallM, brakingM);
  const g = GRAVITY_MPS2;
  if (timeS <= RELEASE_S) {
    const slope = (g * timeS) / RELEASE_S;
    return { value: (slope * timeS * timeS) / 6, rate: (slope * timeS) / 2, slope };
  }
  if (timeS <= fallS) {
    const freeS = timeS - RELEASE_S / 2;
    return { value: RELEASE_M + (g * freeS * freeS) / 2, rate: g * freeS, slope: g };
  }
  // Measured back from the end, where all is at rest: w = 1 − u.
  const w = Math.max(0, 1 - (timeS - fallS) / brakingS);
  const meanMps2 = endMps / brakingS + g / 4;
  return {
    value: fallM + brakingM + brakingS ** 2 * ((g * w ** 5) / 20 - meanMps2 * (w ** 3 - w ** 4 / 2)),
    rate: brakingS * (meanMps2 * (3 * w * w - 2 * w ** 3) - (g * w ** 4) / 4),
    slope: g * w ** 3 - 6 * meanMps2 * w * (1 - w),
  };
}

export function durationOf(pace: Pace): number {
  if ('durationS' in pace) return pace.durationS;
  const { fallS, brakingS } = timesOfFall(pace.fallM, pace.brakingM);
  return fallS + brakingS;
}

/** Of the way back, with no train. */
export const returnDurationOf = (pace: Pace): number =>
  'durationS' in pace ? pace.durationS : (pace.fallM + pace.brakingM) / HOIST_MPS;

/** The share of the motion that has been made, with its rates per second. */
export function shareMade(pace: Pace, timeS: number): Jet {
  if ('durationS' in pace) return easedChange(1, 0, pace.durationS)(timeS);
  const { value, rate, slope } = depthFallen(pace.fallM, pace.brakingM, Math.max(0, timeS));
  const depthM = pace.fallM + pace.brakingM;
  return { value: value / depthM, rate: rate / depthM, slope: slope / depthM };
}

const [pivot, vector] = [new Vector3(), new Vector3()];
const turn = new Quaternion();

/** Takes anything that stands on the track along with it. A frame's rates are on its own axes, and stay as they are. */
export function carry<Pose extends Pick<Frame, 'position' | 'orientation'>>(
  pose: Pose,
  { pivotM, axis, turnRad, shiftM }: CarriageMotion,
  share: number,
): Pose {
  turn.setFromAxisAngle(vector.fromArray(axis), share * turnRad);
  pivot.fromArray(pivotM);
  pose.position.sub(pivot).applyQuaternion(turn).add(pivot).addScaledVector(vector.fromArray(shiftM), share);
  pose.orientation.premultiply(turn);
  return pose;
}

const [spin, arm, swept] = [new Vector3(), new Vector3(), new Vector3()];

/**
 * Carries a frame, and gives it the body's rates per second. The origin's velocity and acceleration are written on the
 * frame's own axes: at r from the pivot they are ṡ + ω × r and s̈ + α × r + ω × (ω × r).
 */
export function carryInMotion(
  frame: Frame,
  motion: CarriageMotion,
  { value, rate, slope }: Jet,
  out: { velocityMps: Vector3; accelerationMps2: Vector3 },
): void {
  carry(frame, motion, value);
  const toOwn = turn.copy(frame.orientation).conjugate();
  const shift = vector.fromArray(motion.shiftM);
  arm.copy(frame.position).sub(pivot).addScaledVector(shift, -value).applyQuaternion(toOwn);
  spin.fromArray(motion.axis).multiplyScalar(motion.turnRad).applyQuaternion(toOwn);
  swept.crossVectors(spin, arm);
  shift.applyQuaternion(toOwn).add(swept);
  out.velocityMps.copy(shift).multiplyScalar(rate);
  out.accelerationMps2.crossVectors(spin, swept).multiplyScalar(rate * rate);
  out.accelerationMps2.addScaledVector(shift, slope);
  frame.rate.copy(spin).multiplyScalar(rate);
  frame.rateSlope.copy(spin).multiplyScalar(slope);
}
