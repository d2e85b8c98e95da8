// Conservative advancement. Rapier's own sweep takes all that moves to be where it ends the step, so a car at speed
// would jump over a phone. It also caps spin by the length of the step, so a hard blow on a corner, which should go
// into spin, would leave a body driving on into a rail. Both are cured by cutting the step short near a meeting.
import type { Collider, RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import { rapier } from './rapier';

/** Rapier takes up a contact once a gap is under 2 cm. A wider gap is closed to half of this, which is just inside. */
const CONTACT_GAP_M = 0.016;
/** How far two things in contact may close on each other before the contact is looked at again. */
const OVERSHOOT_M = 0.012;

/** The colliders of one body, or some that stand still. */
export interface Target {
  body: RigidBody | null;
  colliders: readonly Collider[];
}

const STILL = new Vector3();
const [centre, closing, spin] = [new Vector3(), new Vector3(), new Vector3()];

/**
 * How long a body can go, up to a limit, with no risk of passing into a target. Two convex shapes lie either side of
 * a plane, and the gap across it closes no faster than their speed along its normal plus the speed of the body's rim.
 */
export function safeTimeS(body: RigidBody, radiusM: number, target: Target, withinS: number): number {
  if (target.colliders.length === 0) return withinS;
  const { Ball, TriMesh } = rapier().ShapeType;
  const own = body.collider(0);
  centre.copy(body.translation());
  closing.copy(body.linvel()).sub(target.body?.velocityAtPoint(centre) ?? STILL);
  const rimMps = own.shapeType() === Ball ? 0 : spin.copy(body.angvel()).length() * radiusM;
  const fastestMps = closing.length() + rimMps;
  let safeS = withinS;
  for (const collider of target.colliders) {
    if (fastestMps * safeS <= OVERSHOOT_M) break;
    const centreGapM = centre.distanceTo(collider.projectPoint(centre, true)?.point ?? centre) - radiusM;
    if (centreGapM > fastestMps * safeS) continue;
    // Rapier's search for the nearest points now and then gives up. The ball round the body then has to do.
    const nearest = collider.shapeType() === TriMesh ? null : own.contactCollider(collider, centreGapM + 2 * radiusM);
    const rateMps = nearest ? closing.dot(nearest.normal1) + rimMps : fastestMps;
    const gapM = Math.max(0, nearest?.distance ?? centreGapM);
    const allowedM = gapM > CONTACT_GAP_M ? gapM - CONTACT_GAP_M / 2 : gapM + OVERSHOOT_M;
    if (rateMps > 0) safeS = Math.min(safeS, allowedM / rateMps);
  }
  return safeS;
}
