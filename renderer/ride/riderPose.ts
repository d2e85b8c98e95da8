import { type Object3D, Quaternion, Vector3 } from 'three';
import { EYES_M, SEAT_ORIENTATIONS } from '../../shared/park/seats';
import type { RideView } from '../../shared/protocol';
import { rowPlace, seatLeftM } from '../../shared/ride/train';
import { frameAt } from '../../shared/track/bones';
import { Frame, LEFT, UP } from '../../shared/track/frame';
import { toRadians } from '../../shared/units';
import { frontAt } from './sampling';

/** A camera looks along its own −z, and a rider along +z. */
const CAMERA_ON_HEAD = new Quaternion().setFromAxisAngle(UP, Math.PI);

/** Where the head points, on the car's axes. A flying rider lifts it to look ahead. */
const GAZES = { ...SEAT_ORIENTATIONS, flying: new Quaternion().setFromAxisAngle(LEFT, toRadians(25)) };

const frame = new Frame();
const eyes = new Vector3();

/** Puts a camera at the eyes of a rider in the view's row. With no seat, it sits on the car's centre line. */
export function poseRider(view: RideView, timeS: number, seat: number | null, camera: Object3D): void {
  const { train } = view;
  const { carSetbackM, aheadM } = rowPlace(train, view.row);
  frameAt(view.bones, frontAt(view, timeS) - carSetbackM, frame);
  eyes.copy(EYES_M).applyQuaternion(SEAT_ORIENTATIONS[train.seating]);
  eyes.x += seat === null ? 0 : seatLeftM(train, Math.min(seat, train.seatsPerRow - 1));
  eyes.y += train.heartlineM;
  eyes.z += aheadM;
  frame.axis(eyes, camera.position).add(frame.position);
  camera.quaternion.copy(frame.orientation).multiply(GAZES[train.seating]).multiply(CAMERA_ON_HEAD);
}
