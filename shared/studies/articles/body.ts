// An article in any Rapier world: its body, and what the air and the water do to it.
import type { ColliderDesc, RigidBody, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import { clamp, GRAVITY_MPS2, lerp } from '../../core';
import type { Article } from '../../design';
import { STEP_S } from '../../dynamics';
import { UP } from '../../geometry';
import type { Ground } from '../../site';
import { WATER_KG_PER_M3 } from '../../site';
import { rapier } from '../physics/rapier';
import type { Motion } from '../physics/solid';
import { type Dimensions, dimensionsOf, shownAreaM2 } from './dimensions';

const AIR_KG_PER_M3 = 1.225;
const FRICTION = 0.5;
/** A bobbing body loses its motion to the ripples that it makes, at about this rate. */
const RIPPLE_DAMPING_PER_S = 4;

/** Rapier works out its mass and inertia tensor from the density. */
export function articleShape(article: Article): ColliderDesc {
  const { ColliderDesc: shapes, CoefficientCombineRule } = rapier();
  const { shape, sizeM } = dimensionsOf(article);
  const [x, y, z] = sizeM.multiplyScalar(0.5);
  const describe = {
    box: () => shapes.cuboid(x, y, z),
    cylinder: () => shapes.cylinder(y, x),
    ball: () => shapes.ball(x),
  };
  return describe[shape]()
    .setDensity(article.densityKgPerM3)
    .setFriction(FRICTION)
    .setRestitution(article.bouncePercent / 100)
    .setRestitutionCombineRule(CoefficientCombineRule.Multiply);
}

export function articleBody({ position, orientation, velocityMps, spinRadPerS }: Motion): RigidBodyDesc {
  return rapier()
    .RigidBodyDesc.dynamic()
    .setTranslation(...position.toArray())
    .setRotation(orientation)
    .setLinvel(...velocityMps.toArray())
    .setAngvel(spinRadPerS)
    .setCanSleep(false);
}

const toBody = new Quaternion();
const [velocity, direction, change] = [new Vector3(), new Vector3(), new Vector3()];

export class ArticleForces {
  readonly dimensions: Dimensions;

  constructor(
    private readonly article: Article,
    private readonly ground: Ground,
  ) {
    this.dimensions = dimensionsOf(article);
  }

  /** How far a place is below the surface of a lake; −∞ where there is none. */
  depthM({ x, y, z }: Pick<Vector3, 'x' | 'y' | 'z'>, timeS: number): number {
    return (this.ground.basinAt(x, z)?.surfaceAt(x, z, timeS) ?? -Infinity) - y;
  }

  /** Adds the force for the coming step, and sets the damping of its spin. Returns the share of it that is under water. */
  addTo(body: RigidBody, timeS: number): number {
    const { dimensions, article } = this;
    toBody.copy(body.rotation() as Quaternion).conjugate();
    const speedMps = velocity.copy(body.linvel()).length();
    // It displaces water as an upright prism would, of the same volume and the same outline from above.
    const heightM = dimensions.volumeM3 / this.areaAlong(UP);
    const wetShare = clamp(this.depthM(body.translation(), timeS) / heightM + 0.5, 0, 1);

    // v̇ = −k·v² has the solution v/(1 + k·v·t), which no step is too long for, even on hitting water.
    const fluidKgPerM3 = lerp(AIR_KG_PER_M3, WATER_KG_PER_M3, wetShare);
    const areaM2 = this.areaAlong(speedMps > 0 ? velocity : UP);
    const dragPerM = (fluidKgPerM3 * article.dragCoefficient * areaM2) / (2 * dimensions.massKg);
    const slowingPerS = dragPerM * speedMps + (wetShare > 0 ? RIPPLE_DAMPING_PER_S : 0);
    change.copy(velocity).multiplyScalar(1 / (1 + slowingPerS * STEP_S) - 1);
    if (wetShare > 0) change.y += this.buoyedMps(wetShare, heightM, velocity.y + change.y, dragPerM);
    body.addForce(change.multiplyScalar(dimensions.massKg / STEP_S), true);

    const rimMps = direction.copy(body.angvel()).length() * dimensions.radiusM;
    body.setAngularDamping(slowingPerS + dragPerM * rimMps);
    return wetShare;
  }

  private areaAlong(inWorld: Readonly<Vector3>): number {
    return shownAreaM2(this.dimensions, direction.copy(inWorld).normalize().applyQuaternion(toBody));
  }

  /**
   * The upward speed that buoyancy adds in a step. At the surface it is a spring, with ω² = g·ρw/(ρ·h), too stiff for
   * a light article to take a plain step. So this is backward Euler, with the drag on what it gains, and with gravity
   * given back because Rapier applies that.
   */
  private buoyedMps(wetShare: number, heightM: number, risingMps: number, dragPerM: number): number {
    const fullLiftMps2 = (GRAVITY_MPS2 * WATER_KG_PER_M3) / this.article.densityKgPerM3;
    const stiffness = wetShare < 1 ? (fullLiftMps2 / heightM) * STEP_S ** 2 : 0;
    const gainMps = ((fullLiftMps2 * wetShare - GRAVITY_MPS2) * STEP_S - stiffness * risingMps) / (1 + stiffness);
    return gainMps / Math.sqrt(1 + dragPerM * Math.abs(gainMps) * STEP_S) + GRAVITY_MPS2 * STEP_S;
  }
}
