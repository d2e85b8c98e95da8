// Conservative advancement. Rapier's own sweep takes all that moves to be where it ends the step, so a car at speed
// would jump over a phone. It also caps spin by the length of the step, so a hard blow on a corner, which should go
// into spin, would leave a body driving on into a rail. Both are fixed by cutting the step short near a meeting.
import type { Collider } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import type { FreeBody } from './FreeBody';
import { rapier } from './rapier';

/** Rapier takes up a contact once a gap is under 2 cm. A wider gap is closed to half of this, which is just inside. */
const CONTACT_GAP_M = 0.016;
/** How far two things in contact may close on each other before the contact is looked at again. */
const OVERSHOOT_M = 0.012;
/** Farther than any body goes in a step. */
const SEARCH_M = 5;

/** Something that a body could meet, and the body's velocity against it. */
export interface Target {
  collider: Collider;
  closingMps: Vector3;
}

const spin = new Vector3();

/**
 * How long a body can go, up to a limit, with no risk of passing into a target. Two convex shapes lie either side of
 * a plane, and the gap across it closes no faster than their speed along its normal plus the speed of the body's rim.
 */
export function safeTimeS(body: FreeBody, targets: readonly Target[], withinS: number): number {
  if (targets.length === 0) return withinS;
  const { Ball, TriMesh } = rapier().ShapeType;
  const { position, radiusM, collider: own } = body;
  const rimMps = own.shape.type === Ball ? 0 : spin.copy(body.rigid.angvel()).length() * radiusM;
  let safeS = withinS;
  for (const { collider, closingMps } of targets) {
    const fastestMps = closingMps.length() + rimMps;
    if (fastestMps * safeS <= OVERSHOOT_M) continue;
    // Rapier's search for the nearest points now and then gives up. The ball round the body then has to do.
    const nearest = collider.shape.type === TriMesh ? null : own.contactCollider(collider, SEARCH_M);
    const rateMps = nearest ? closingMps.dot(nearest.normal1) + rimMps : fastestMps;
    const gapM = Math.max(
      0,
      nearest?.distance ?? position.distanceTo(collider.projectPoint(position, true)?.point ?? position) - radiusM,
    );
    const allowedM = gapM > CONTACT_GAP_M ? gapM - CONTACT_GAP_M / 2 : gapM + OVERSHOOT_M;
    if (rateMps > 0) safeS = Math.min(safeS, allowedM / rateMps);
  }
  return safeS;
}
