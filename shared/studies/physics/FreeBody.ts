import type { Collider, RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';

/** A body that forces move. Each call into Rapier is slow, so its position and velocity are cached here. */
export class FreeBody {
  /** Whether it is swept along each step, and not only tested at the end. */
  isContinuous = true;
  readonly position = new Vector3();
  readonly velocityMps = new Vector3();

  /** `radiusM` is from its origin to its farthest point. */
  constructor(
    readonly rigid: RigidBody,
    readonly collider: Collider,
    readonly radiusM: number,
  ) {
    this.readState();
  }

  readState(): void {
    this.position.copy(this.rigid.translation());
    this.velocityMps.copy(this.rigid.linvel());
  }
}
