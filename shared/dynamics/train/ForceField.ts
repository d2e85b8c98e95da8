// The force at any point of a car that is fixed to its rails.
import { Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import { type Frame, skywardOn } from '../../geometry';

const G_PER_MPS2 = 1 / GRAVITY_MPS2;

/**
 * What holds each point of a car in its place, in g and on the car's axes.
 *
 * Per metre of rail a point at r moves by u = T + ω × r, so its velocity is v·u. Differentiating in the turning frame
 * gives a = v̇·u + v²·(ω × u + ω′ × r). That is linear in r: the rails' own v̇·T + v²·(ω × T), and a lever's
 * α × r + v²·ω × (ω × r), where α = v̇·ω + v²·ω′. The car supplies that, and holds the point up against gravity.
 */
export class ForceField {
  speedMps = 0;
  accelerationMps2 = 0;
  readonly onRails = new Vector3();
  readonly perMetreLeft = new Vector3();
  readonly perMetreUp = new Vector3();
  readonly perMetreAhead = new Vector3();

  /** Takes effect with the next `placeOn`. */
  moving(speedMps: number, accelerationMps2: number): this {
    this.speedMps = speedMps;
    this.accelerationMps2 = accelerationMps2;
    return this;
  }

  placeOn({ orientation, rate, rateSlope }: Frame): this {
    const { onRails, perMetreLeft, perMetreUp, perMetreAhead } = this;
    const bySpeed = this.speedMps * this.speedMps * G_PER_MPS2;
    const byAcceleration = this.accelerationMps2 * G_PER_MPS2;
    const { x, y, z } = rate;
    skywardOn(orientation, onRails);
    onRails.x += bySpeed * y;
    onRails.y -= bySpeed * x;
    onRails.z += byAcceleration;

    const alphaX = byAcceleration * x + bySpeed * rateSlope.x;
    const alphaY = byAcceleration * y + bySpeed * rateSlope.y;
    const alphaZ = byAcceleration * z + bySpeed * rateSlope.z;
    perMetreLeft.set(-bySpeed * (y * y + z * z), bySpeed * x * y + alphaZ, bySpeed * x * z - alphaY);
    perMetreUp.set(bySpeed * x * y - alphaZ, -bySpeed * (x * x + z * z), bySpeed * y * z + alphaX);
    perMetreAhead.set(bySpeed * x * z + alphaY, bySpeed * y * z - alphaX, -bySpeed * (x * x + y * y));
    return this;
  }

  /** The force at a point less the force on the rails' own line. */
  leverAt({ x, y, z }: Readonly<Vector3>, out: Vector3): Vector3 {
    const { perMetreLeft: left, perMetreUp: up, perMetreAhead: ahead } = this;
    return out.set(
      x * left.x + y * up.x + z * ahead.x,
      x * left.y + y * up.y + z * ahead.y,
      x * left.z + y * up.z + z * ahead.z,
    );
  }

  at(pointM: Readonly<Vector3>, out: Vector3): Vector3 {
    return this.leverAt(pointM, out).add(this.onRails);
  }
}

const field = new ForceField();

/** The force on a seat at `seatM` from the rails. */
export function seatForce(
  frame: Frame,
  speedMps: number,
  accelerationMps2: number,
  seatM: Vector3,
  out: Vector3,
): Vector3 {
  return field.moving(speedMps, accelerationMps2).placeOn(frame).at(seatM, out);
}
