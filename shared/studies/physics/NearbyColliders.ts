// A park has tens of thousands of solids, and Rapier's step slows with each. So a world holds only those within reach.

import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import { Box3, Quaternion, type Sphere, Vector3 } from 'three';
import { STEP_S } from '../../dynamics';
import { SweptBall } from './broadPhase';
import type { FreeBody } from './FreeBody';
import { rapier } from './rapier';
import type { Motion, MovingSolid, Shape, Surroundings } from './solid';
import { MATERIALS, type Surface } from './surface';
import type { Target } from './sweep';

/** How long a solid is kept after it was last within reach, in case that is soon again. */
const KEPT_STEPS = 8;
/** For what a body's path leaves out: its turning, and the little that it can bounce before it is looked at again. */
const MARGIN = { leastM: 0.04, radii: 0.1 };

/** A body at 150 m/s goes no farther in a step. */
const STEP_REACH_M = 2.5;

interface LiveCollider {
  /** Null if the shape has no volume. */
  collider: Collider | null;
  lastNeededStep: number;
}

interface KinematicBody {
  body: RigidBody;
  shapes: Map<Shape, LiveCollider>;
  motion: Motion;
}

const box = new Box3();
const [path, onCar] = [new SweptBall(), new SweptBall()];
const [place, velocity] = [new Vector3(), new Vector3()];
const turn = new Quaternion();

/** The velocity of a moving solid's point, at a time into its step. */
export function velocityOn(
  { position, velocityMps, spinRadPerS }: Motion,
  point: Vector3,
  intoS: number,
  out: Vector3,
): Vector3 {
  out.subVectors(point, position).addScaledVector(velocityMps, -intoS);
  return out.crossVectors(spinRadPerS, out).add(velocityMps);
}

export class NearbyColliders {
  /** By the collider's handle. */
  readonly surfaces = new Map<number, Surface>();
  private readonly fixed = new Map<Shape, LiveCollider>();
  private readonly kinematics = new Map<MovingSolid, KinematicBody>();
  private step = 0;
  /** The moving solids that any body might meet in this step. */
  private near: MovingSolid[] = [];

  constructor(
    private readonly world: World,
    private readonly surroundings: Surroundings,
  ) {}

  /** Removes the colliders that have been left behind, and gives each moving solid its motion for this step. */
  beginStep(step: number, bodies: readonly FreeBody[]): void {
    this.step = step;
    this.near = this.surroundings.moving.filter((solid) =>
      bodies.some(
        ({ position, radiusM }) => !solid.isFarFrom?.(position, solid.radiusM + radiusM + STEP_REACH_M, step),
      ),
    );
    this.removeStale(this.fixed);
    for (const [solid, kinematic] of this.kinematics) {
      this.removeStale(kinematic.shapes);
      if (kinematic.shapes.size > 0) {
        kinematic.motion = solid.motionAt(step);
        applyMotion(kinematic, 0);
        continue;
      }
      this.kinematics.delete(solid);
      this.world.removeRigidBody(kinematic.body);
    }
  }

  /** Brings in all that touches a sphere, at the start of a step. */
  cover(reach: Sphere): void {
    for (const solid of this.surroundings.fixedIn(reach.getBoundingBox(box))) this.ensureCollider(this.fixed, solid);
    for (const solid of this.surroundings.moving) {
      const motion = this.motionNear(solid, reach.center, reach.radius);
      if (!motion) continue;
      const { shapes, body } = this.kinematicOf(solid, motion, 0);
      for (const shape of solid.shapes) this.ensureCollider(shapes, shape, body);
    }
  }

  /** Brings in what a body could meet in the rest of the step, and returns it. */
  aheadOf({ position, velocityMps, radiusM }: FreeBody, leftS: number): Target[] {
    const intoS = STEP_S - leftS;
    const targets: Target[] = [];
    path.from.copy(position);
    path.to.copy(position).addScaledVector(velocityMps, leftS);
    path.radiusM = radiusM + MARGIN.leastM + MARGIN.radii * radiusM;
    for (const solid of this.surroundings.fixedIn(path.boundsTo(box))) {
      const collider =
        path.meets(solid.bounds) && (solid.isMetBy?.(path) ?? true) && this.ensureCollider(this.fixed, solid);
      if (collider) targets.push({ collider, closingMps: velocityMps });
    }

    const reachM = path.radiusM + velocityMps.length() * leftS;
    for (const solid of this.near) {
      const motion = this.motionNear(solid, position, reachM);
      if (!motion) continue;
      const closingMps = velocityMps.clone().sub(velocityOn(motion, position, intoS, velocity));
      turn.copy(motion.orientation).conjugate();
      onCar.from.copy(position).addScaledVector(velocity, -intoS).sub(motion.position).applyQuaternion(turn);
      onCar.to.copy(closingMps).multiplyScalar(leftS).applyQuaternion(turn).add(onCar.from);
      onCar.radiusM = path.radiusM;
      onCar.boundsTo(box);
      for (const shape of solid.shapes) {
        if (!box.intersectsBox(shape.bounds) || !onCar.meets(shape.bounds)) continue;
        const { shapes, body } = this.kinematicOf(solid, motion, intoS);
        const collider = this.ensureCollider(shapes, shape, body);
        if (collider) targets.push({ collider, closingMps });
      }
    }
    return targets;
  }

  /** How a rigid body of this world moves through the step, if it is one of the moving solids. */
  motionOf(body: RigidBody): Motion | undefined {
    for (const kinematic of this.kinematics.values()) if (kinematic.body === body) return kinematic.motion;
    return undefined;
  }

  /** Null if it comes no nearer to a point than that in this step. */
  private motionNear(solid: MovingSolid, point: Vector3, reachM: number): Motion | null {
    const motion = solid.motionAt(this.step);
    const rangeM = reachM + solid.radiusM + motion.velocityMps.length() * STEP_S;
    return motion.position.distanceTo(point) < rangeM ? motion : null;
  }

  private kinematicOf(solid: MovingSolid, motion: Motion, intoS: number): KinematicBody {
    let kinematic = this.kinematics.get(solid);
    if (!kinematic) {
      // Rapier turns a body about its centre of mass. So all of that is put at the origin, and none in the shapes.
      const description = rapier().RigidBodyDesc.kinematicVelocityBased();
      description.setAdditionalMassProperties(1, new Vector3(), new Vector3(1, 1, 1), new Quaternion());
      const body = this.world.createRigidBody(description);
      kinematic = { body, shapes: new Map(), motion };
      applyMotion(kinematic, intoS);
      this.kinematics.set(solid, kinematic);
    }
    return kinematic;
  }

  private ensureCollider(shapes: Map<Shape, LiveCollider>, shape: Shape, body?: RigidBody): Collider | null {
    const live = shapes.get(shape) ?? { collider: this.createCollider(shape, body), lastNeededStep: 0 };
    live.lastNeededStep = this.step;
    shapes.set(shape, live);
    return live.collider;
  }

  private createCollider({ surface, describe }: Shape, body?: RigidBody): Collider | null {
    const { friction, bounce } = MATERIALS[surface.kind];
    const shape = describe()?.setFriction(friction).setRestitution(bounce).setDensity(0);
    if (!shape) return null;
    const collider = this.world.createCollider(
      shape.setRestitutionCombineRule(rapier().CoefficientCombineRule.Multiply),
      body,
    );
    this.surfaces.set(collider.handle, surface);
    return collider;
  }

  private removeStale(shapes: Map<Shape, LiveCollider>): void {
    for (const [shape, { collider, lastNeededStep }] of shapes) {
      if (lastNeededStep >= this.step - KEPT_STEPS) continue;
      shapes.delete(shape);
      if (!collider) continue;
      this.surfaces.delete(collider.handle);
      this.world.removeCollider(collider, false);
    }
  }
}

/** Gives a body its velocity, and the pose that it has at a time into the step. */
function applyMotion({ body, motion }: KinematicBody, intoS: number): void {
  const { position, orientation, velocityMps, spinRadPerS } = motion;
  const { x, y, z } = place.copy(spinRadPerS).multiplyScalar(intoS / 2);
  body.setRotation(turn.set(x, y, z, 1).normalize().multiply(orientation), true);
  body.setTranslation(place.copy(position).addScaledVector(velocityMps, intoS), true);
  body.setLinvel(velocityMps, true);
  body.setAngvel(spinRadPerS, true);
}
