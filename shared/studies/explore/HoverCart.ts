// A cart that rides on four cushions of air.
import type { RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import { clamp, GRAVITY_MPS2 } from '../../core';
import { FORWARD, LEFT, UP } from '../../geometry';
import { rapier } from '../physics/rapier';
import type { Holder, Pose } from './anchor';
import type { Controls } from './controls';
import { type LivePark, poseOfBody } from './LivePark';
import type { CartSurface } from './snapshot';
import { CART_SIZE_M, HOVER_POINTS_M } from './vehicleShapes';

export const CART: Holder = { kind: 'cart' };

const MASS_KG = 220;
/** A point lifts by `fullN` times the square of its compression: the share of its range that the ground has taken up. */
const CUSHION = { rangeM: 1.5, fullN: 3400, dampingNsPerM: 900 };
/** The torque is for the tilt that the cart will have this much later, which is what damps it. */
const LEVELLING = { nmPerRad: 1100, aheadS: 0.25 };
const DRIVE_MPS2 = 8;
const STEERING = { radPerS: 1.5, nmPerRadPerS: 900 };
/** The rates at which speed is lost, sideways and along. */
const HANDLING: Record<CartSurface, { gripPerS: number; dragPerS: number }> = {
  grass: { gripPerS: 3, dragPerS: 0.6 },
  paving: { gripPerS: 6, dragPerS: 0.35 },
  water: { gripPerS: 0.8, dragPerS: 0.45 },
};
/** With the throttle shut it brakes, and below this speed it holds still on a slope. */
const PARKING = { dragPerS: 1.2, belowMps: 5 };

interface Cushion {
  normal: Vector3;
  surfaceBelow: CartSurface;
}

export class HoverCart {
  readonly rigid: RigidBody;
  /** Null in the air. */
  surfaceBelow: CartSurface | null = null;

  constructor(
    private readonly park: LivePark,
    private readonly isPaved: (place: Vector3) => boolean,
  ) {
    const { ColliderDesc, RigidBodyDesc, CoefficientCombineRule } = rapier();
    const [x, y, z] = CART_SIZE_M.map((sizeM) => sizeM / 2);
    const shell = ColliderDesc.cuboid(x, y, z).setMass(MASS_KG).setFriction(0.1);
    const body = park.physics.add(
      'Hover cart',
      RigidBodyDesc.dynamic().setCanSleep(false),
      shell.setFrictionCombineRule(CoefficientCombineRule.Min),
      Math.hypot(x, z) + CUSHION.rangeM,
    );
    body.isContinuous = false;
    this.rigid = body.rigid;
    park.register({ holder: CART, name: 'Hover cart', rigid: this.rigid });
  }

  /** At rest. */
  putAt({ position, orientation }: Pose): void {
    const { rigid } = this;
    rigid.setTranslation(position, true);
    rigid.setRotation(orientation, true);
    rigid.setLinvel(new Vector3(), true);
    rigid.setAngvel(new Vector3(), true);
  }

  addForces({ ahead, right }: Pick<Controls, 'ahead' | 'right'>): void {
    const pose = poseOfBody(this.rigid);
    const up = UP.clone().applyQuaternion(pose.orientation);
    const cushions = HOVER_POINTS_M.flatMap((pointM) => this.lift(new Vector3(...pointM), pose, up) ?? []);
    this.surfaceBelow = cushions.at(0)?.surfaceBelow ?? null;
    const groundNormal = cushions.reduce((sum, { normal }) => sum.add(normal), new Vector3());
    // Against a wall or in the air, level is the horizon's.
    this.level(up, groundNormal.normalize().y > 0.5 ? groundNormal : UP);

    const turningRadPerS = up.dot(this.rigid.angvel());
    this.rigid.addTorque(
      up.clone().multiplyScalar(STEERING.nmPerRadPerS * (-right * STEERING.radPerS - turningRadPerS)),
      true,
    );
    if (this.surfaceBelow) this.drive(ahead, this.surfaceBelow, pose, up);
  }

  private lift(pointM: Vector3, { position, orientation }: Pose, up: Vector3): Cushion | null {
    const { park, rigid } = this;
    const point = pointM.applyQuaternion(orientation).add(position);
    const counts = ({ kind }: Holder): boolean => kind === 'park' || kind === 'boat';
    const hit = park.cast(point, up.clone().negate(), CUSHION.rangeM, counts);
    const toWaterM = up.y > 0 ? Math.max(0, -park.depthM(point) / up.y) : Infinity;
    const gapM = Math.min(hit?.distanceM ?? Infinity, toWaterM);
    if (gapM >= CUSHION.rangeM) return null;

    const isOverWater = !hit || toWaterM < hit.distanceM;
    const normal = isOverWater ? UP.clone() : hit.normal;
    const compression = 1 - gapM / CUSHION.rangeM;
    const risingMps = normal.dot(rigid.velocityAtPoint(point));
    const liftN = compression * (CUSHION.fullN * compression - CUSHION.dampingNsPerM * risingMps);
    rigid.addForceAtPoint(up.clone().multiplyScalar(Math.max(0, liftN)), point, true);
    if (isOverWater) return { normal, surfaceBelow: 'water' };
    return { normal, surfaceBelow: hit.surface.kind === 'ground' && !this.isPaved(hit.point) ? 'grass' : 'paving' };
  }

  /** It grows with the angle and not its sine, so it is strongest when the cart is on its back. */
  private level(up: Vector3, wanted: Readonly<Vector3>): void {
    const spin = new Vector3().copy(this.rigid.angvel());
    const laterRad = Math.min(spin.length() * LEVELLING.aheadS, Math.PI / 2);
    const laterUp = up.clone().applyAxisAngle(spin.normalize(), laterRad);
    const axis = new Vector3().crossVectors(laterUp, wanted);
    // Near the half turn any axis would do, and rolling is easier than pitching.
    if (laterUp.dot(wanted) < -0.9) {
      const forward = FORWARD.clone().applyQuaternion(poseOfBody(this.rigid).orientation);
      axis.copy(forward).multiplyScalar(axis.dot(forward) < 0 ? -1 : 1);
    }
    this.rigid.addTorque(axis.setLength(LEVELLING.nmPerRad * laterUp.angleTo(wanted)), true);
  }

  private drive(throttle: number, surfaceBelow: CartSurface, { orientation }: Pose, up: Vector3): void {
    const { gripPerS, dragPerS } = HANDLING[surfaceBelow];
    const [forward, left] = [FORWARD, LEFT].map((axis) => axis.clone().applyQuaternion(orientation));
    const velocity = new Vector3().copy(this.rigid.linvel());
    const brakingPerS = throttle === 0 ? PARKING.dragPerS : 0;
    const accelerationMps2 = new Vector3()
      .addScaledVector(forward, throttle * DRIVE_MPS2 - (dragPerS + brakingPerS) * velocity.dot(forward))
      .addScaledVector(left, -(gripPerS + brakingPerS) * velocity.dot(left));
    const hold = throttle === 0 ? clamp(PARKING.belowMps - velocity.length(), 0, 1) : 0;
    accelerationMps2.addScaledVector(UP.clone().projectOnPlane(up), hold * GRAVITY_MPS2);
    this.rigid.addForce(accelerationMps2.multiplyScalar(MASS_KG), true);
  }
}
