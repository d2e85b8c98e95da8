// The force at one point of a car that is fixed to its rails.
import { Vector3 } from 'three';
import { type Frame, skywardOn } from '../track/frame';
import { GRAVITY_MPS2 } from '../units';

const G_PER_MPS2 = 1 / GRAVITY_MPS2;

const onRails = new Vector3();

/** What a place at r from the rails feels beyond the rails themselves, in g: v̇·(ω × r) + v²·(ω × (ω × r) + ω′ × r). */
export function leverForce(
  frame: Frame,
  speedMps: number,
  accelerationMps2: number,
  leverM: Readonly<Vector3>,
  out: Vector3,
): Vector3 {
  const { rate, rateSlope } = frame;
  const { x, y, z } = leverM;
  const sweptX = rate.y * z - rate.z * y;
  const sweptY = rate.z * x - rate.x * z;
  const sweptZ = rate.x * y - rate.y * x;
  const bySpeed = speedMps * speedMps * G_PER_MPS2;
  const byAcceleration = accelerationMps2 * G_PER_MPS2;
  out.x = byAcceleration * sweptX + bySpeed * (rate.y * sweptZ - rate.z * sweptY + rateSlope.y * z - rateSlope.z * y);
  out.y = byAcceleration * sweptY + bySpeed * (rate.z * sweptX - rate.x * sweptZ + rateSlope.z * x - rateSlope.x * z);
  out.z = byAcceleration * sweptZ + bySpeed * (rate.x * sweptY - rate.y * sweptX + rateSlope.x * y - rateSlope.y * x);
  return out;
}

/** What the rails' own line feels, in g: v̇·T + v²·(ω × T), and what holds it up against gravity. */
export function railForce(frame: Frame, speedMps: number, accelerationMps2: number, out: Vector3): Vector3 {
  const bySpeed = speedMps * speedMps * G_PER_MPS2;
  skywardOn(frame.orientation, out);
  out.x += bySpeed * frame.rate.y;
  out.y -= bySpeed * frame.rate.x;
  out.z += accelerationMps2 * G_PER_MPS2;
  return out;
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
    railForce(frame, speedMps, accelerationMps2, onRails),
  );
}
