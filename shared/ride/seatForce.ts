// The force at one point of a car that is fixed to its rails.
import { Quaternion, Vector3 } from 'three';
import { FORWARD, type Frame, UP } from '../track/frame';
import { GRAVITY_MPS2 } from '../units';

const lever = new Vector3();
const term = new Vector3();
const toCar = new Quaternion();

/** What a place at r from the rails feels beyond the rails themselves, in g: v̇·(ω × r) + v²·(ω × (ω × r) + ω′ × r). */
export function leverForce(
  frame: Frame,
  speedMps: number,
  accelerationMps2: number,
  leverM: Readonly<Vector3>,
  out: Vector3,
): Vector3 {
  lever.crossVectors(frame.rate, leverM);
  out.crossVectors(frame.rate, lever).add(term.crossVectors(frame.rateSlope, leverM));
  return out
    .multiplyScalar((speedMps * speedMps) / GRAVITY_MPS2)
    .addScaledVector(lever, accelerationMps2 / GRAVITY_MPS2);
}

/** What the rails' own line feels, in g: v̇·T + v²·(ω × T), and what holds it up against gravity. */
export function railForce(frame: Frame, speedMps: number, accelerationMps2: number, out: Vector3): Vector3 {
  return out
    .copy(UP)
    .applyQuaternion(toCar.copy(frame.orientation).conjugate())
    .addScaledVector(FORWARD, accelerationMps2 / GRAVITY_MPS2)
    .addScaledVector(term.crossVectors(frame.rate, FORWARD), (speedMps * speedMps) / GRAVITY_MPS2);
}

/**
 * The force on a seat at `seatM` from the rails, on the car's axes, in g.
 *
 * Per metre of rail the seat moves by u = T + ω × r, so its velocity is v·u. Differentiating in the turning
 * frame gives a = v̇·u + v²·(ω × u + ω′ × r): the rails' own v̇·T + v²·(ω × T), plus the lever's part. The seat
 * supplies that, and holds the rider up against gravity.
 */
export function seatForce(
  frame: Frame,
  speedMps: number,
  accelerationMps2: number,
  seatM: Vector3,
  out: Vector3,
): Vector3 {
  return leverForce(frame, speedMps, accelerationMps2, seatM, out).add(
    railForce(frame, speedMps, accelerationMps2, lever),
  );
}
