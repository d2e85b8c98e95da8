// Conservative advancement. Rapier's own sweep takes all that moves to be where it ends the step, so a car at speed
// would jump over a phone. It also caps spin by the length of the step, so a hard blow on a corner, which should go
// into spin, would leave a body driving on into a rail. Both are cured by cutting the step short near a meeting.
import type { Collider, RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import { rapier } from './rapier';

/** How far two things may close on each other past touching. Rapier takes up a contact 2 cm ahead of that. */
const OVERSHOOT_M = 0.012;

/** The colliders of one body, or some that stand still. */
export interface Target {
  body: RigidBody | null;
  colliders: readonly Collider[];
}

const STILL = new Vector3();
const [closing, spin] = [new Vector3(), new Vector3()];

/**
 * How long a body can go, up to a limit, with no risk of passing into a target. Two convex shapes lie either side of
 * a plane, and the gap across it closes no faster than their speed along its normal plus the speed of the body's rim.
 */
export function safeTimeS(body: RigidBody, radiusM: number, target: Target, withinS: number): number {
  if (target.colliders.length === 0) return withinS;
  const { Ball, TriMesh } = rapier().ShapeType;
  const own = body.collider(0);
  closing.copy(body.linvel()).sub(target.body?.velocityAtPoint(body.translation()) ?? STILL);
  const rimMps = own.shapeType() === Ball ? 0 : spin.copy(body.angvel()).length() * radiusM;
  const fastestMps = closing.length() + rimMps;
  let safeS = withinS;
  for (const collider of target.colliders) {
    if (fastestMps * safeS <= OVERSHOOT_M) break;
    const nearest = own.contactCollider(collider, fastestMps * safeS);
    if (!nearest) continue;
    const rateMps = collider.shapeType() === TriMesh ? fastestMps : closing.dot(nearest.normal1) + rimMps;
    if (rateMps > 0) safeS = Math.min(safeS, (Math.max(0, nearest.distance) + OVERSHOOT_M) / rateMps);
  }
  return safeS;
}
