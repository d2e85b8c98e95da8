// Speed and height as two forms of the same energy: v² = 2gh.
import { GRAVITY_MPS2 } from '../../core';

/** The height that a train at this speed could coast up, with no losses. */
export const climbFromSpeed = (speedMps: number): number => (speedMps * speedMps) / (2 * GRAVITY_MPS2);

/** The square of the speed that it takes to coast up a height; 0 for a descent. */
export const speedSquaredForClimb = (heightM: number): number => 2 * GRAVITY_MPS2 * Math.max(0, heightM);

export const speedForClimb = (heightM: number): number => Math.sqrt(speedSquaredForClimb(heightM));
