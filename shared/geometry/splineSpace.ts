import { Quaternion, type Vector3 } from 'three';
import type { BankedPoint } from './bankedSpline';
import { UP } from './frame';

/**
 * The coordinates of a spline's points: from the heartline where the section starts, with x to the right,
 * y up and −z ahead. They follow that start's place and heading but stay level, so bank keeps its meaning.
 */
export class SplineSpace {
  private readonly rotation: Quaternion;

  constructor(
    private readonly origin: Vector3,
    headingRad: number,
  ) {
    this.rotation = new Quaternion().setFromAxisAngle(UP, -headingRad);
  }

  directionToWorld(direction: Vector3): Vector3 {
    return direction.clone().applyQuaternion(this.rotation);
  }

  directionFromWorld(direction: Vector3): Vector3 {
    return direction.clone().applyQuaternion(this.rotation.clone().conjugate());
  }

  toWorld({ position, up }: BankedPoint): BankedPoint {
    return { position: this.directionToWorld(position).add(this.origin), up: this.directionToWorld(up) };
  }

  fromWorld({ position, up }: BankedPoint): BankedPoint {
    return { position: this.directionFromWorld(position.clone().sub(this.origin)), up: this.directionFromWorld(up) };
  }
}
