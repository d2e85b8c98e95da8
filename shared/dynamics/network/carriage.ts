// How moving track moves: as a rigid body, from one rest to another.
import { Quaternion, Vector3 } from 'three';
import { clamp, easedChange, GRAVITY_MPS2, type Jet } from '../../core';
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

function timesOfFall(fallM: number, brakingM: number): { fallS: number; brakingS: number; topMps: number } {
  const fallS = Math.sqrt((2 * fallM) / GRAVITY_MPS2);
  const topMps = GRAVITY_MPS2 * fallS;
  return { fallS, topMps, brakingS: (2 * brakingM) / topMps };
}

export function durationOf(pace: Pace): number {
  if ('durationS' in pace) return pace.durationS;
  const { fallS, brakingS } = timesOfFall(pace.fallM, pace.brakingM);
  return fallS + brakingS;
}

/** Of the way back, with no train. */
export const returnDurationOf = (pace: Pace): number =>
  'durationS' in pace ? pace.durationS : (pace.fallM + pace.brakingM) / HOIST_MPS;

/**
 * The share of the motion that has been made, with its rates per second. A fall is free, and is then braked by half a
 * sine wave of deceleration: the speed goes as v·(1 + cos(π·t/T))/2, and so covers v·T/2.
 */
export function shareMade(pace: Pace, timeS: number): Jet {
  if ('durationS' in pace) return easedChange(1, 0, pace.durationS)(timeS);
  const { fallM, brakingM } = pace;
  const { fallS, brakingS, topMps } = timesOfFall(fallM, brakingM);
  const depthM = fallM + brakingM;
  if (timeS <= 0) return { value: 0, rate: 0, slope: 0 };
  if (timeS <= fallS) {
    const slope = GRAVITY_MPS2 / depthM;
    return { value: (slope * timeS * timeS) / 2, rate: slope * timeS, slope };
  }
  const perS = Math.PI / brakingS;
  const phase = clamp(perS * (timeS - fallS), 0, Math.PI);
  const half = topMps / 2 / depthM;
  return {
    value: fallM / depthM + (half * (phase + Math.sin(phase))) / perS,
    rate: half * (1 + Math.cos(phase)),
    slope: -half * perS * Math.sin(phase),
  };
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
