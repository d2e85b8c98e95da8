// The view from behind a vehicle, and how far back it can be without going into the station.
import { Sphere, Vector3 } from 'three';
import { STEP_S } from '../../dynamics';
import { forwardOf, levelToward, type Pose } from './anchor';
import { type Look, turnOf } from './controls';
import type { LivePark } from './LivePark';
import type { TravelMode } from './snapshot';

/** The driver's eyes, on the vehicle's axes, and how far behind them the chase camera is. */
const DRIVERS = {
  cart: { eyesM: new Vector3(0, 1.1, -0.2), behindM: 5.5 },
  boat: { eyesM: new Vector3(0, 2, -1.9), behindM: 8 },
};
const CHASE_DOWN_RAD = 0.2;
/** Keeps the corners of the picture out of a wall too. */
const OFF_WALL_M = 0.4;
const BACKING_OFF_MPS = 6;

type Driven = Exclude<TravelMode, 'foot'>;

export const driverEyesOf = (seat: Driven, body: Pose): Vector3 =>
  DRIVERS[seat].eyesM.clone().applyQuaternion(body.orientation).add(body.position);

/** The horizon stays level however the vehicle rocks. */
export function chasePoseOf(seat: Driven, body: Pose, look: Look, behindM = DRIVERS[seat].behindM): Pose {
  const position = driverEyesOf(seat, body);
  const orientation = levelToward(forwardOf(body)).multiply(turnOf({ ...look, upRad: look.upRad - CHASE_DOWN_RAD }));
  position.addScaledVector(forwardOf({ position, orientation }), -behindM);
  return { position, orientation };
}

/** What has to be solid for `chaseRoomM` to find it. */
export function chaseReachOf(seat: Driven, body: Pose, look: Look): Sphere {
  const halfM = DRIVERS[seat].behindM / 2;
  return new Sphere(chasePoseOf(seat, body, look, halfM).position, halfM + OFF_WALL_M);
}

/** The camera comes in at once, and backs off again gently. `lastM` is from the step before. */
export function chaseRoomM(park: LivePark, seat: Driven, body: Pose, look: Look, lastM = Infinity): number {
  const eyes = chasePoseOf(seat, body, look, 0);
  const wantedM = Math.min(DRIVERS[seat].behindM, lastM + BACKING_OFF_MPS * STEP_S);
  const backward = forwardOf(eyes).negate();
  const wall = park.cast(eyes.position, backward, wantedM + OFF_WALL_M, (_, surface) => surface?.kind === 'station');
  return wall ? Math.max(0, wall.distanceM - OFF_WALL_M) : wantedM;
}
