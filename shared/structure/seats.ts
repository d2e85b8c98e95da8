// How riders sit, for whatever draws them or looks through their eyes.
import { Quaternion, Vector3 } from 'three';
import type { Train } from '../dynamics';
import { LEFT, UP } from '../geometry';

/** How a seat is turned on its car. */
export const SEAT_ORIENTATIONS: Record<Train['seating'], Quaternion> = {
  forward: new Quaternion(),
  backward: new Quaternion().setFromAxisAngle(UP, Math.PI),
  flying: new Quaternion().setFromAxisAngle(LEFT, Math.PI / 2),
};

/** From the chest, on the seat's axes. */
export const EYES_M: Readonly<Vector3> = new Vector3(0, 0.42, 0.04);
