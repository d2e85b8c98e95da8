// A park has tens of thousands of solids, and Rapier's step slows with each. So a world holds only those within reach.

import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import { Box3, Quaternion, type Sphere, Vector3 } from 'three';
import { STEP_S } from '../../dynamics';
import type { FreeBody } from './FreeBody';
import { Path } from './paths';
import { rapier } from './rapier';
import type { Motion, MovingSolid, Shape, Surroundings } from './solid';
import { FINISHES, type Surface } from './surface';
import type { Target } from './sweep';

/** How long a solid is kept after it was last within reach, in case that is soon again. */
const KEPT_STEPS = 8;
/** For what a body's path leaves out: its turning, and the little that it can bounce before it is looked at again. */
const MARGIN = { leastM: 0.04, radii: 0.1 };

/** A body at 150 m/s goes no farther in a step. */
const STEP_REACH_M = 2.5;

interface Held {
  /** Null if the shape has no volume. */
  collider: Collider | null;
  wantedStep: number;
}

interface Carrier {
  body: RigidBody;
  shapes: Map<Shape, Held>;
  motion: Motion;
}

const box = new Box3();
const [path, onCar] = [new Path(), new Path()];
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

export class Neighbourhood {
  /** By the collider's handle. */
  readonly surfaces = new Map<number, Surface>();
  private readonly fixed = new Map<Shape, Held>();
  private readonly carriers = new Map<MovingSolid, Carrier>();
  private step = 0;
  /** The moving solids that any body might meet in this step. */
  private near: MovingSolid[] = [];

  constructor(
    private readonly world: World,
    private readonly surroundings: Surroundings,
  ) {}

  /** Drops what has been left behind, and sets what moves going. */
  beginStep(step: number, bodies: readonly FreeBody[]): void {
    this.step = step;
    this.near = this.surroundings.moving.filter((solid) =>
      bodies.some(
        ({ position, radiusM }) => !solid.isFarFrom?.(position, solid.radiusM + radiusM + STEP_REACH_M, step),
      ),
    );
    this.dropUnwanted(this.fixed);
    for (const [solid, carrier] of this.carriers) {
      this.dropUnwanted(carrier.shapes);
      if (carrier.shapes.size > 0) {
        carrier.motion = solid.motionAt(step);
        setGoing(carrier, 0);
        continue;
      }
      this.carriers.delete(solid);
      this.world.removeRigidBody(carrier.body);
    }
  }

  /** Brings in all that touches a sphere, at the start of a step. */
  cover(reach: Sphere): void {
    for (const solid of this.surroundings.fixedIn(reach.getBoundingBox(box))) this.hold(this.fixed, solid);
    for (const solid of this.surroundings.moving) {
      const motion = this.motionNear(solid, reach.center, reach.radius);
      if (!motion) continue;
      const { shapes, body } = this.carrierOf(solid, motion, 0);
      for (const shape of solid.shapes) this.hold(shapes, shape, body);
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
      const collider = path.meets(solid.bounds) && (solid.isMetBy?.(path) ?? true) && this.hold(this.fixed, solid);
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
        const { shapes, body } = this.carrierOf(solid, motion, intoS);
        const collider = this.hold(shapes, shape, body);
        if (collider) targets.push({ collider, closingMps });
      }
    }
    return targets;
  }

  /** How a rigid body of this world moves through the step, if it is one of the moving solids. */
  motionOf(body: RigidBody): Motion | undefined {
    for (const carrier of this.carriers.values()) if (carrier.body === body) return carrier.motion;
    return undefined;
  }

  /** Null if it comes no nearer to a point than that in this step. */
  private motionNear(solid: MovingSolid, point: Vector3, reachM: number): Motion | null {
    const motion = solid.motionAt(this.step);
    const rangeM = reachM + solid.radiusM + motion.velocityMps.length() * STEP_S;
    return motion.position.distanceTo(point) < rangeM ? motion : null;
  }

  private carrierOf(solid: MovingSolid, motion: Motion, intoS: number): Carrier {
    let carrier = this.carriers.get(solid);
    if (!carrier) {
      // Rapier turns a body about its centre of mass. So all of that is put at the origin, and none in the shapes.
      const description = rapier().RigidBodyDesc.kinematicVelocityBased();
      description.setAdditionalMassProperties(1, new Vector3(), new Vector3(1, 1, 1), new Quaternion());
      const body = this.world.createRigidBody(description);
      carrier = { body, shapes: new Map(), motion };
      setGoing(carrier, intoS);
      this.carriers.set(solid, carrier);
    }
    return carrier;
  }

  private hold(shapes: Map<Shape, Held>, shape: Shape, body?: RigidBody): Collider | null {
    const held = shapes.get(shape) ?? { collider: this.createCollider(shape, body), wantedStep: 0 };
    held.wantedStep = this.step;
    shapes.set(shape, held);
    return held.collider;
  }

  private createCollider({ surface, describe }: Shape, body?: RigidBody): Collider | null {
    const { friction, bounce } = FINISHES[surface.kind];
    const shape = describe()?.setFriction(friction).setRestitution(bounce).setDensity(0);
    if (!shape) return null;
    const collider = this.world.createCollider(
      shape.setRestitutionCombineRule(rapier().CoefficientCombineRule.Multiply),
      body,
    );
    this.surfaces.set(collider.handle, surface);
    return collider;
  }

  private dropUnwanted(shapes: Map<Shape, Held>): void {
    for (const [shape, { collider, wantedStep }] of shapes) {
      if (wantedStep >= this.step - KEPT_STEPS) continue;
      shapes.delete(shape);
      if (!collider) continue;
      this.surfaces.delete(collider.handle);
      this.world.removeCollider(collider, false);
    }
  }
}

/** From where it is at a time into the step. */
function setGoing({ body, motion }: Carrier, intoS: number): void {
  const { position, orientation, velocityMps, spinRadPerS } = motion;
  const { x, y, z } = place.copy(spinRadPerS).multiplyScalar(intoS / 2);
  body.setRotation(turn.set(x, y, z, 1).normalize().multiply(orientation), true);
  body.setTranslation(place.copy(position).addScaledVector(velocityMps, intoS), true);
  body.setLinvel(velocityMps, true);
  body.setAngvel(spinRadPerS, true);
}
