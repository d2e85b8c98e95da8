// A Rapier world in a park: free bodies among its solids, stepped at the ride's own 60 Hz.
import type { ColliderDesc, EventQueue, RigidBody, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import { type Sphere, Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import { STEP_S } from '../../dynamics';
import { FreeBody } from './FreeBody';
import { NearbyColliders, velocityOn } from './NearbyColliders';
import { rapier } from './rapier';
import type { Surroundings } from './solid';
import type { Surface } from './surface';
import { safeTimeS, type Target } from './sweep';

/** A free body pressing on something, as it was just before. */
export interface Contact {
  body: FreeBody;
  surface: Surface;
  timeS: number;
  position: Vector3;
  /** Both relative to the surface: in all, and straight into it. */
  speedMps: number;
  closingMps: number;
}

/** A step is cut just before each collision, into no more parts than this, and none shorter. */
const PARTS = { most: 48, shortestS: STEP_S / 400 };
/** Rapier's own 5 mm would bury half of a phone. */
const ALLOWED_OVERLAP_M = 0.001;

export class ParkWorld {
  readonly world: World;
  private readonly nearby: NearbyColliders;
  private readonly events: EventQueue;
  /** By the rigid body's handle. */
  private readonly bodies = new Map<number, FreeBody>();

  /** `step` is the ride's, and says where the trains are. Rapier must have been loaded. */
  constructor(
    surroundings: Surroundings,
    public step = 0,
  ) {
    this.world = new (rapier().World)({ x: 0, y: -GRAVITY_MPS2, z: 0 });
    this.world.integrationParameters.normalizedAllowedLinearError = ALLOWED_OVERLAP_M;
    // Continuous collision is done here, body by body: see sweep.ts.
    this.world.maxCcdSubsteps = 0;
    this.world.profilerEnabled = false;
    this.events = new (rapier().EventQueue)(true);
    this.nearby = new NearbyColliders(this.world, surroundings);
  }

  add(name: string, description: RigidBodyDesc, shape: ColliderDesc, radiusM: number): FreeBody {
    const rigid = this.world.createRigidBody(description);
    const collider = this.world.createCollider(
      shape.setActiveEvents(rapier().ActiveEvents.CONTACT_FORCE_EVENTS),
      rigid,
    );
    this.nearby.surfaces.set(collider.handle, { kind: 'body', name });
    const body = new FreeBody(rigid, collider, radiusM);
    this.bodies.set(rigid.handle, body);
    return body;
  }

  remove({ rigid, collider }: FreeBody): void {
    this.nearby.surfaces.delete(collider.handle);
    this.bodies.delete(rigid.handle);
    this.world.removeRigidBody(rigid);
  }

  /** For a collider that a contact or a query of `world` has found. */
  surfaceOf(colliderHandle: number): Surface | undefined {
    return this.nearby.surfaces.get(colliderHandle);
  }

  /** Takes one step, which uses up the forces that were added to the bodies. `alsoAround` makes other places solid. */
  advance(alsoAround: readonly Sphere[] = []): Contact[] {
    const free = [...this.bodies.values()].filter(({ rigid }) => !rigid.isFixed());
    for (const body of this.bodies.values()) body.readState();
    this.nearby.beginStep(this.step, free);
    for (const reach of alsoAround) this.nearby.cover(reach);
    this.world.propagateModifiedBodyPositionsToColliders();

    const contacts: Contact[] = [];
    for (let part = 1, leftS = STEP_S; leftS > 0; part++) {
      const soonestS = this.firstMeetingS(free, leftS);
      const meetingS = part < PARTS.most ? Math.max(PARTS.shortestS, soonestS) : leftS;
      const partS = meetingS > leftS - PARTS.shortestS ? leftS : meetingS;
      this.advanceBy(partS, STEP_S - leftS, contacts);
      for (const body of free) body.readState();
      leftS -= partS;
    }
    for (const { rigid } of free) {
      rigid.resetForces(false);
      rigid.resetTorques(false);
    }
    this.step++;
    return contacts;
  }

  /** Rapier's memory is not garbage-collected. */
  free(): void {
    this.events.free();
    this.world.free();
  }

  private firstMeetingS(free: readonly FreeBody[], leftS: number): number {
    let soonestS = leftS;
    for (const body of free) {
      const targets = this.nearby.aheadOf(body, leftS);
      if (!body.isContinuous) continue;
      for (const other of free) if (other !== body) targets.push(...asTarget(other, body, leftS));
      soonestS = safeTimeS(body, targets, soonestS);
    }
    return soonestS;
  }

  /** From a time into the step. It leaves the free bodies' records as they were just before. */
  private advanceBy(durationS: number, intoS: number, contacts: Contact[]): void {
    const { world } = this;
    world.timestep = durationS;
    // `World.step` would go on to look for soft bodies that have torn, which takes as long again.
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
      this.events,
    );

    this.events.drainContactForceEvents((event) => {
      const pair = [event.collider1(), event.collider2()];
      const parents = pair.map((handle) => world.getCollider(handle).parent());
      for (let index = 0; index < 2; index++) {
        const body = this.bodies.get(parents[index]?.handle ?? -1);
        const surface = this.surfaceOf(pair[1 - index]);
        if (!body || !surface) continue;
        const position = body.position.clone();
        const relative = this.velocityOf(parents[1 - index], position, intoS).sub(body.velocityMps);
        const closingMps = Math.abs(relative.dot(event.maxForceDirection()));
        contacts.push({
          body,
          surface,
          timeS: this.step * STEP_S + intoS,
          position,
          speedMps: relative.length(),
          closingMps,
        });
      }
    });
  }

  private velocityOf(rigid: RigidBody | null, point: Vector3, intoS: number): Vector3 {
    const velocityMps = new Vector3();
    if (!rigid) return velocityMps;
    const motion = this.nearby.motionOf(rigid);
    if (motion) return velocityOn(motion, point, intoS, velocityMps);
    return velocityMps.copy(this.bodies.get(rigid.handle)?.velocityMps ?? rigid.velocityAtPoint(point));
  }
}

/** One free body, if another could meet it in so long. */
function asTarget(other: FreeBody, { position, velocityMps, radiusM }: FreeBody, withinS: number): Target[] {
  const reachM = radiusM + other.radiusM + velocityMps.distanceTo(other.velocityMps) * withinS;
  if (position.distanceTo(other.position) > reachM) return [];
  return [{ collider: other.collider, closingMps: velocityMps.clone().sub(other.rigid.velocityAtPoint(position)) }];
}
