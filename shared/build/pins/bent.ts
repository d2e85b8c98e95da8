// A shape that has been stretched and bent, smoothly enough that its ends keep their rates.
import { Vector3 } from 'three';
import { constant, easedChange, type Profile, sumOfProfiles } from '../../core';
import { UP } from '../../geometry';
import type { Shape } from '../../sections';

const EAST = new Vector3(1, 0, 0);
const SOUTH = new Vector3(0, 0, 1);
export const WORLD_AXES = [EAST, UP, SOUTH];

export interface Bend {
  stretchM: number;
  /** About the world's vertical: how far the shape's entry has been turned, and how much more its exit is. */
  entryYawRad: number;
  yawRad: number;
  /** About each of the world's axes: how far its middle is turned, beyond that. */
  bowRad: number[];
}

/** 64x³(1 − x)³ times `peak`, which like its rate and slope is 0 at both ends. */
export function bow(peak: number, lengthM: number): Profile {
  return (distanceM) => {
    const x = distanceM / lengthM;
    const arch = x * (1 - x);
    return {
      value: 64 * peak * arch * arch * arch,
      rate: (192 * peak * arch * arch * (1 - 2 * x)) / lengthM,
      slope: (384 * peak * arch * (1 - 5 * arch)) / (lengthM * lengthM),
    };
  };
}

export function bent(shape: Shape, { stretchM, entryYawRad, yawRad, bowRad }: Bend): Shape {
  const lengthM = shape.lengthM + stretchM;
  const added = easedChange(stretchM, 0, lengthM);
  const [east, up, south] = bowRad.map((peakRad) => bow(peakRad, lengthM));
  const yaw = sumOfProfiles(constant(entryYawRad), easedChange(yawRad, 0, lengthM), up);
  const { exitAttitude } = shape;
  return {
    lengthM,
    orientAt(distanceM, out) {
      // The shape is read at f = s − added, so its rates become ω·f′ and their slopes ω′·f′² + ω·f″.
      const { value, rate, slope } = added(distanceM);
      shape.orientAt(distanceM - value, out);
      out.rateSlope.multiplyScalar((1 - rate) ** 2).addScaledVector(out.rate, -slope);
      out.rate.multiplyScalar(1 - rate);
      out.swing(UP, yaw(distanceM)).swing(EAST, east(distanceM)).swing(SOUTH, south(distanceM));
    },
    // Headings run clockwise.
    exitAttitude: exitAttitude && { ...exitAttitude, headingRad: exitAttitude.headingRad - entryYawRad - yawRad },
  };
}
