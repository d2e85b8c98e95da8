// A park has tens of thousands of solids, and Rapier's step slows with each. So a world holds only those within reach.

import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import { Box3, type Sphere } from 'three';
import { STEP_S } from '../ride/clock';
import { rapier } from './rapier';
import type { FixedSolid, MovingSolid, Shape, Surroundings } from './solid';
import { FINISHES, type Surface } from './surface';
import type { Target } from './sweep';

/** How long a solid is kept after it was last within reach, in case that is soon again. */
const KEPT_STEPS = 20;

const box = new Box3();

export class Neighbourhood {
  /** By the collider's handle. */
  readonly surfaces = new Map<number, Surface>();
  private readonly fixed = new Map<FixedSolid, { collider: Collider | null; wantedStep: number }>();
  private readonly moving = new Map<MovingSolid, Target & { body: RigidBody; wantedStep: number }>();

  constructor(
    private readonly world: World,
    private readonly surroundings: Surroundings,
  ) {}

  /** What could be met within a box. */
  targetsIn(path: Box3): Target[] {
    const standing: Collider[] = [];
    for (const [{ bounds }, { collider }] of this.fixed) {
      if (collider && path.intersectsBox(bounds)) standing.push(collider);
    }
    return [{ body: null, colliders: standing }, ...this.moving.values()];
  }

  /** Brings in all that touches any of the spheres, sets what moves going for this step, and drops what is left behind. */
  cover(reaches: readonly Sphere[], step: number): void {
    for (const reach of reaches) {
      for (const solid of this.surroundings.fixedIn(reach.getBoundingBox(box))) {
        const collider = this.fixed.get(solid)?.collider ?? this.createCollider(solid);
        this.fixed.set(solid, { collider, wantedStep: step });
      }
    }
    for (const solid of this.surroundings.moving) {
      const { position, velocityMps } = solid.motionAt(step);
      const rangeM = solid.radiusM + velocityMps.length() * STEP_S;
      if (!reaches.some((reach) => reach.distanceToPoint(position) < rangeM)) continue;
      this.moving.set(solid, { ...(this.moving.get(solid) ?? this.createBody(solid, step)), wantedStep: step });
    }
    this.dropUnwanted(step - KEPT_STEPS);
    for (const [solid, { body }] of this.moving) {
      const { position, orientation, velocityMps, spinRadPerS } = solid.motionAt(step);
      body.setTranslation(position, true);
      body.setRotation(orientation, true);
      body.setLinvel(velocityMps, true);
      body.setAngvel(spinRadPerS, true);
    }
  }

  private createCollider({ surface, describe }: Shape, body?: RigidBody): Collider | null {
    const { friction, bounce } = FINISHES[surface.kind];
    const shape = describe()?.setFriction(friction).setRestitution(bounce);
    if (!shape) return null;
    const collider = this.world.createCollider(
      shape.setRestitutionCombineRule(rapier().CoefficientCombineRule.Multiply),
      body,
    );
    this.surfaces.set(collider.handle, surface);
    return collider;
  }

  private createBody(solid: MovingSolid, step: number): Target & { body: RigidBody } {
    const { position, orientation } = solid.motionAt(step);
    const placed = rapier()
      .RigidBodyDesc.kinematicVelocityBased()
      .setTranslation(...position.toArray());
    const body = this.world.createRigidBody(placed.setRotation(orientation));
    return { body, colliders: solid.shapes.flatMap((shape) => this.createCollider(shape, body) ?? []) };
  }

  private dropUnwanted(sinceStep: number): void {
    for (const [solid, { collider, wantedStep }] of this.fixed) {
      if (wantedStep >= sinceStep) continue;
      this.fixed.delete(solid);
      if (!collider) continue;
      this.surfaces.delete(collider.handle);
      this.world.removeCollider(collider, false);
    }
    for (const [solid, { body, colliders, wantedStep }] of this.moving) {
      if (wantedStep >= sinceStep) continue;
      this.moving.delete(solid);
      for (const collider of colliders) this.surfaces.delete(collider.handle);
      this.world.removeRigidBody(body);
    }
  }
}
