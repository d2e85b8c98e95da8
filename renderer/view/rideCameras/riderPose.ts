import { type Object3D, Quaternion, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { toRadians } from '../../../shared/core';
import { carOfRow, frameBehind, moveToBody, rowPlace, STEP_S, seatLeftM } from '../../../shared/dynamics';
import { Frame, LEFT, UP } from '../../../shared/geometry';
import { EYES_M, SEAT_ORIENTATIONS } from '../../../shared/structure';
import { placeAt } from '../../state/results/sampling';
import { levelFrameBehind } from './levelHorizon';

/** A camera looks along its own −z, and a rider along +z. */
export const CAMERA_ON_HEAD = new Quaternion().setFromAxisAngle(UP, Math.PI);

/** Where the head points, on the car's axes. A flying rider lifts it to look ahead. */
const GAZES = { ...SEAT_ORIENTATIONS, flying: new Quaternion().setFromAxisAngle(LEFT, toRadians(12)) };

const car = new Frame();
const offset = new Vector3();

/** Of the car that holds the view's row. */
const setbackOfM = ({ train, row }: RideView): number => rowPlace(train, row).carSetbackM;

const toRiddenBody = (view: RideView, timeS: number, chassis: Frame): Frame =>
  moveToBody(chassis, view.cars?.[0][carOfRow(view.train, view.row)], timeS / STEP_S);

/** A rider's chest, and the car's orientation. With no seat, the place is on the car's centre line. */
export function chestAt(view: RideView, timeS: number, seat: number | null, out: Frame): Frame {
  const { train } = view;
  const leftM = seat === null ? 0 : seatLeftM(train, Math.min(seat, train.seatsPerRow - 1));
  toRiddenBody(view, timeS, frameBehind(view.bones, placeAt(view, timeS), setbackOfM(view), out));
  offset.set(leftM, train.heartlineM, rowPlace(train, view.row).aheadM);
  out.position.add(offset.applyQuaternion(out.orientation));
  return out;
}

/** Puts a camera at the eyes of a rider in the view's row. */
export function poseRider(
  view: RideView,
  timeS: number,
  seat: number | null,
  camera: Object3D,
  hasLevelHorizon = false,
): void {
  const { seating } = view.train;
  chestAt(view, timeS, seat, car);
  offset.copy(EYES_M).applyQuaternion(SEAT_ORIENTATIONS[seating]);
  car.axis(offset, camera.position).add(car.position);
  if (hasLevelHorizon) levelFrameBehind(view.bones, placeAt(view, timeS), setbackOfM(view), car);
  // A level view still spins with its car, but does not rock with a boat.
  if (hasLevelHorizon && view.train.body?.kind === 'spinning') toRiddenBody(view, timeS, car);
  camera.quaternion.copy(car.orientation).multiply(GAZES[seating]).multiply(CAMERA_ON_HEAD);
}
