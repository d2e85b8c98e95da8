// What makes one way of rolling along a track more comfortable than another.
import type { Vector2 } from 'three';
import { GRAVITY_MPS2, toRadians } from '../../../core';

/** A place on the track, on axes that never twist about it: x to the left and y up, as they were at the start. */
export interface RollSample {
  timeS: number;
  /** Felt on the line that the track rolls about. */
  forceG: Vector2;
  /** The world's up, which has no length where the track is vertical. */
  skyward: Vector2;
}

/** The cost of a second is the square of the lateral force in g, and these times the squares of the rest. */
export const ROLL_WEIGHTS = {
  /** Low, so that airtime costs far less than rolling over to be rid of it. */
  airtime: 0.15,
  /** Of the distance from the rider's up to the sky's. It settles the roll where the rider is weightless. */
  lean: 0.02,
  rate: 0.005,
  acceleration: 0.001,
  /** Of the vertical force, in g/s. Rails that wind round a heartline would shake a rider who did not roll with them. */
  onset: 0.04,
};

export const MAX_ROLL_RATE_RAD_PER_S = toRadians(270);
export const MAX_ROLL_ACCELERATION_RAD_PER_S2 = toRadians(750);

/** The parts of a vector to the left of, and above, a rider who is rolled to the right. */
export const leftOf = ({ x, y }: Vector2, rollRad: number): number => x * Math.cos(rollRad) + y * Math.sin(rollRad);
export const upOf = ({ x, y }: Vector2, rollRad: number): number => y * Math.cos(rollRad) - x * Math.sin(rollRad);

/**
 * A rider `leverM` above the line swings with the roll φ, and feels −lever·φ̈ sideways. Rails that were laid round a
 * heartline swing the other way, so this term is what lets their own roll be found again.
 */
export const swingGPerRadPerS2 = (leverM: number): number => -leverM / GRAVITY_MPS2;
