// A Rapier world in a park: free bodies among its solids, stepped at the ride's own 60 Hz.
import type { ColliderDesc, EventQueue, RigidBody, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import { Box3, Sphere, Vector3 } from 'three';
import { STEP_S } from '../ride/clock';
import { GRAVITY_MPS2 } from '../units';
import { Neighbourhood } from './Neighbourhood';
import { rapier } from './rapier';
import type { Surroundings } from './solid';
import type { Surface } from './surface';
import { safeTimeS } from './sweep';

export interface FreeBody {
  readonly rigid: RigidBody;
  /** From its origin to its farthest point. */
  readonly radiusM: number;
  /** Whether it is swept along each step, and not only tested at the end. */
  isContinuous: boolean;
}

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

/** Solids are brought in this far ahead of a body. */
const LOOKAHEAD = { steps: 1, marginM: 0.15 };
/** A step is cut near each meeting, into no more parts than this, and none shorter. */
const PARTS = { most: 48, shortestS: STEP_S / 400 };
/** Rapier's own 5 mm would bury half of a phone. */
const ALLOWED_OVERLAP_M = 0.001;

export class ParkWorld {
  readonly world: World;
  private readonly neighbourhood: Neighbourhood;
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
    this.events = new (rapier().EventQueue)(true);
    this.neighbourhood = new Neighbourhood(this.world, surroundings);
  }

  add(name: string, description: RigidBodyDesc, shape: ColliderDesc, radiusM: number): FreeBody {
    const rigid = this.world.createRigidBody(description);
    const collider = this.world.createCollider(
      shape.setActiveEvents(rapier().ActiveEvents.CONTACT_FORCE_EVENTS),
      rigid,
    );
    this.neighbourhood.surfaces.set(collider.handle, { kind: 'body', name });
    const body = { rigid, radiusM, isContinuous: true };
    this.bodies.set(rigid.handle, body);
    return body;
  }

  remove({ rigid }: FreeBody): void {
    this.neighbourhood.surfaces.delete(rigid.collider(0).handle);
    this.bodies.delete(rigid.handle);
    this.world.removeRigidBody(rigid);
  }

  /** For a collider that a contact or a query of `world` has found. */
  surfaceOf(colliderHandle: number): Surface | undefined {
    return this.neighbourhood.surfaces.get(colliderHandle);
  }

  /** Takes one step, which uses up the forces that were added to the bodies. `alsoAround` makes other places solid. */
  advance(alsoAround: readonly Sphere[] = []): Contact[] {
    const free = [...this.bodies.values()].filter(({ rigid }) => !rigid.isFixed());
    this.neighbourhood.cover([...free.map(reachOf), ...alsoAround], this.step);
    this.world.propagateModifiedBodyPositionsToColliders();
    const swept = free.filter(({ isContinuous }) => isContinuous);

    const contacts: Contact[] = [];
    for (let part = 1, leftS = STEP_S; leftS > 0; part++) {
      const meetingS = part < PARTS.most ? Math.max(PARTS.shortestS, this.firstMeetingS(swept, free, leftS)) : leftS;
      const partS = meetingS > leftS - PARTS.shortestS ? leftS : meetingS;
      contacts.push(...this.advanceBy(partS, free, (this.step + 1) * STEP_S - leftS));
      leftS -= partS;
    }
    for (const { rigid } of free) {
      rigid.resetForces(false);
      rigid.resetTorques(false);
    }
    this.step++;
    return contacts;
  }

  /** Rapier's memory is not collected. */
  free(): void {
    this.events.free();
    this.world.free();
  }

  private firstMeetingS(swept: FreeBody[], free: FreeBody[], withinS: number): number {
    const paths = new Map(free.map((body) => [body, pathOf(body, withinS)]));
    let soonestS = withinS;
    for (const [body, path] of paths) {
      if (!swept.includes(body)) continue;
      const others = free.filter((other) => other !== body && paths.get(other)?.intersectsBox(path));
      const bodies = others.map(({ rigid }) => ({ body: rigid, colliders: [rigid.collider(0)] }));
      for (const target of [...this.neighbourhood.targetsIn(path), ...bodies]) {
        soonestS = safeTimeS(body.rigid, body.radiusM, target, soonestS);
      }
    }
    return soonestS;
  }

  private advanceBy(durationS: number, free: FreeBody[], timeS: number): Contact[] {
    const before = new Map(
      free.map((body) => {
        const [position, velocity] = [body.rigid.translation(), body.rigid.linvel()];
        return [body.rigid.handle, { body, position: new Vector3().copy(position), velocity }];
      }),
    );
    this.world.timestep = durationS;
    this.world.step(this.events);

    const contacts: Contact[] = [];
    this.events.drainContactForceEvents((event) => {
      const pair = [event.collider1(), event.collider2()];
      const parents = pair.map((handle) => this.world.getCollider(handle).parent());
      for (const [index, parent] of parents.entries()) {
        const [own, other] = [parent && before.get(parent.handle), parents[1 - index]];
        const surface = this.surfaceOf(pair[1 - index]);
        if (!own || !surface) continue;
        const relative = new Vector3().copy(own.velocity);
        if (other) relative.sub(before.get(other.handle)?.velocity ?? other.velocityAtPoint(own.position));
        const closingMps = Math.abs(relative.dot(event.maxForceDirection()));
        contacts.push({
          body: own.body,
          surface,
          timeS,
          position: own.position,
          speedMps: relative.length(),
          closingMps,
        });
      }
    });
    return contacts;
  }
}

function reachOf({ rigid, radiusM }: FreeBody): Sphere {
  const aheadM = new Vector3().copy(rigid.linvel()).length() * LOOKAHEAD.steps * STEP_S;
  return new Sphere(new Vector3().copy(rigid.translation()), radiusM + aheadM + LOOKAHEAD.marginM);
}

function pathOf({ rigid, radiusM }: FreeBody, durationS: number): Box3 {
  const from = new Vector3().copy(rigid.translation());
  const to = from.clone().addScaledVector(new Vector3().copy(rigid.linvel()), durationS);
  return new Box3().setFromPoints([from, to]).expandByScalar(radiusM);
}
