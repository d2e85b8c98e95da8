// A motor boat. A plain box floats and collides, and a finer deck, which has no mass and touches nothing, is walked on.
import type { RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import { clamp } from '../../core';
import { STEP_S } from '../../dynamics';
import { Frame, UP } from '../../geometry';
import { buoyancyOf, probesOf } from '../../site';
import { rapier } from '../physics/rapier';
import { forwardOf, type Holder, type Pose } from './anchor';
import type { Controls } from './controls';
import { type LivePark, poseOfBody } from './LivePark';
import { BOAT_HULL, BOAT_MASS_KG, DECK_BLOCKS } from './vehicleShapes';

const THRUST_MPS2 = 1.5;
const THROTTLE_PER_S = 0.8;
/** The wash of the screw turns it on the spot, and the rudder does the rest as it gathers way. */
const RUDDER = { fullNm: 15_000, shareAtRest: 0.4, fullFromMps: 3 };
const DRAG = { aheadPerS: 0.12, aheadPerM: 0.03, sidewaysPerS: 2, heavePerS: 3, angularPerS: 3 };
const DOCKING = { withinM: 10, belowMps: 3 };
/** Mooring lines are a critically damped spring, which pulls no harder than from this far away. */
const MOORING_LINES = { radPerS: 2, fullPullM: 1.2, nmPerRad: 30_000 };

const PROBES_M = probesOf(BOAT_HULL);
const CENTRE_M = new Vector3(0, (BOAT_HULL.keelM + BOAT_HULL.gunwaleM) / 2, 0);

export class MotorBoat {
  readonly holder: Holder;
  readonly rigid: RigidBody;
  /** From −1 astern to 1 ahead. It is a lever, and stays where it is left. */
  throttle = 0;
  isDocked = true;
  private rudder = 0;

  constructor(
    private readonly park: LivePark,
    lake: number,
    private readonly mooring: Pose,
  ) {
    const { ColliderDesc, RigidBodyDesc } = rapier();
    const { lengthM, beamM, keelM, gunwaleM } = BOAT_HULL;
    const body = park.physics.add(
      'Boat',
      RigidBodyDesc.dynamic()
        .setTranslation(...mooring.position.toArray())
        .setRotation(mooring.orientation)
        .setCanSleep(false),
      ColliderDesc.cuboid(beamM / 2, (gunwaleM - keelM) / 2, lengthM / 2)
        .setTranslation(...CENTRE_M.toArray())
        .setMass(BOAT_MASS_KG),
      Math.hypot(lengthM, beamM) / 2,
    );
    body.isContinuous = false;
    this.rigid = body.rigid;
    this.holder = { kind: 'boat', lake };
    park.register({ holder: this.holder, name: 'Boat', rigid: this.rigid, unseen: this.rigid.collider(0) });
    for (const {
      middleM,
      sizeM: [x, y, z],
    } of DECK_BLOCKS) {
      const block = ColliderDesc.cuboid(x / 2, y / 2, z / 2).setTranslation(...middleM);
      park.physics.world.createCollider(block.setSensor(true).setDensity(0), this.rigid);
    }
  }

  get canDock(): boolean {
    const isSlow = new Vector3().copy(this.rigid.linvel()).length() < DOCKING.belowMps;
    return isSlow && this.mooring.position.distanceTo(this.rigid.translation()) < DOCKING.withinM;
  }

  steer({ ahead, right }: Pick<Controls, 'ahead' | 'right'>): void {
    this.throttle = clamp(this.throttle + ahead * THROTTLE_PER_S * STEP_S, -1, 1);
    this.rudder = right;
  }

  addForces(): void {
    const { rigid, park } = this;
    const frame = Object.assign(new Frame(), poseOfBody(rigid));
    const { forceN, torqueNm, displacedKg } = buoyancyOf(BOAT_HULL, PROBES_M, CENTRE_M, frame, {
      toDepth: (place) => place.setY(park.depthM(place)),
    });
    const forward = forwardOf(frame).setY(0).normalize();
    const velocity = new Vector3().copy(rigid.linvel());
    const aheadMps = velocity.dot(forward);
    const sidewaysMps = velocity.clone().setY(0).addScaledVector(forward, -aheadMps);
    const inWaterMps2 = new Vector3(0, -DRAG.heavePerS * velocity.y, 0)
      .addScaledVector(forward, -(DRAG.aheadPerS + DRAG.aheadPerM * Math.abs(aheadMps)) * aheadMps)
      .addScaledVector(sidewaysMps, -DRAG.sidewaysPerS);
    rigid.addForce(inWaterMps2.multiplyScalar(displacedKg).addScaledVector(UP, forceN), true);
    rigid.addTorque(torqueNm, true);
    rigid.setAngularDamping((DRAG.angularPerS * displacedKg) / BOAT_MASS_KG);

    if (this.isDocked) this.moor(forward, velocity);
    else if (displacedKg > 0) this.propel(forward, aheadMps);
    this.rudder = 0;
  }

  private propel(forward: Vector3, aheadMps: number): void {
    const { fullNm, shareAtRest, fullFromMps } = RUDDER;
    const bite = shareAtRest + (1 - shareAtRest) * Math.min(1, Math.abs(aheadMps) / fullFromMps);
    this.rigid.addForce(forward.clone().multiplyScalar(this.throttle * THRUST_MPS2 * BOAT_MASS_KG), true);
    this.rigid.addTorque(new Vector3(0, -this.rudder * bite * fullNm, 0), true);
  }

  private moor(forward: Vector3, velocity: Vector3): void {
    const { radPerS, fullPullM, nmPerRad } = MOORING_LINES;
    const slackM = this.mooring.position.clone().sub(this.rigid.translation()).setY(0).clampLength(0, fullPullM);
    const pullMps2 = slackM.multiplyScalar(radPerS ** 2).addScaledVector(velocity.setY(0), -2 * radPerS);
    const along = forwardOf(this.mooring);
    // It lies whichever way round is nearer.
    const askewRad = Math.atan(new Vector3().crossVectors(forward, along).y / forward.dot(along));
    this.rigid.addForce(pullMps2.multiplyScalar(BOAT_MASS_KG), true);
    this.rigid.addTorque(new Vector3(0, nmPerRad * askewRad, 0), true);
  }
}
