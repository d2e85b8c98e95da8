// A line on a winch, between two anchors.
import type { RigidBody } from '@dimforge/rapier3d-compat';
import { Matrix3, Vector3 } from 'three';
import { clamp } from '../../core';
import type { Anchor } from './anchor';
import type { LivePark } from './LivePark';

const WINCH = { speedMps: 2.5, maxN: 8000, responseS: 0.05 };
/** It slows as the line comes in to this length. */
const STOWED = { lengthM: 0.8, slowingS: 0.5 };

/** The inverse of a body's effective mass, at one point and along one line: 1/m + (r × n)·I⁻¹·(r × n). */
function inverseMassPerKg(rigid: RigidBody, point: Vector3, along: Vector3): number {
  const lever = point.clone().sub(rigid.worldCom()).cross(along);
  const { m11, m12, m13, m22, m23, m33 } = rigid.effectiveWorldInvInertia();
  const turning = lever.clone().applyMatrix3(new Matrix3(m11, m12, m13, m12, m22, m23, m13, m23, m33));
  return rigid.invMass() + lever.dot(turning);
}

/** Pulls the two ends together for a step, with equal and opposite forces. An end that is not free stays put. */
export function pullTether(park: LivePark, ends: readonly [Anchor, Anchor]): void {
  const places = ends.map((end) => park.placeOf(end));
  const bodies = ends.map(({ holder }) => park.freeBodyOf(holder));
  const along = new Vector3().subVectors(places[1], places[0]);
  const wantedMps = Math.min(WINCH.speedMps, (along.length() - STOWED.lengthM) / STOWED.slowingS);
  const closingMps = park.velocityOf(ends[0]).sub(park.velocityOf(ends[1])).dot(along.normalize());
  const inverseMass = bodies.reduce(
    (total, rigid, end) => total + (rigid ? inverseMassPerKg(rigid, places[end], along) : 0),
    0,
  );
  if (inverseMass === 0) return;
  // A line cannot push.
  const tensionN = clamp((wantedMps - closingMps) / (WINCH.responseS * inverseMass), 0, WINCH.maxN);
  for (const [end, rigid] of bodies.entries()) {
    rigid?.addForceAtPoint(along.clone().multiplyScalar(end === 0 ? tensionN : -tensionN), places[end], true);
  }
}
