// Two legs across the track: splayed under a load that is straight down, or else one plumb and one along the load.
import type { Vector3 } from 'three';
import { clamp } from '../../../core';
import { addBracing, addKnee } from './bracing';
import type { Draft } from './Draft';
import { addHead, type Head, leanOf } from './head';
import type { Route } from './route';
import { type Stance, towards } from './stance';

/** How far a leg stands out for each metre of height. */
const SPLAY = 0.15;
const LEAST_STRUT = 0.26;
/** Two footers are at least this far apart. */
const LEAST_STANCE_M = 1.8;

/** Track that does not stand on its legs bends them. */
export function legRadiusOf({ heightM, lie }: Stance): number {
  const forHeightM = heightM < 14 ? 0.2 : heightM < 28 ? 0.25 : heightM < 80 ? 0.3 : 0.4;
  return Math.max(forHeightM, { standing: 0, steep: 0.25, sideways: 0.25, hanging: 0.35 }[lie]);
}

/** The lean of the inner leg and of the outer one. */
export function leansOf(draft: Draft, route: Route, { apex, armM }: Head, splay = SPLAY): [Vector3, Vector3] {
  const { stance, site } = draft;
  const { back, lie } = stance;
  const outwards = towards(stance, route.side);
  const dropM = Math.max(1, site.plan.ground.clearanceOf(apex.place));
  const isSplayed = armM === 0 && !route.isOneSided;
  // The load lies along the track's back. A tall strut cannot follow it all the way, and the plumb leg takes the rest.
  const alongLoad = lie === 'hanging' || armM > 0 ? 0 : back.dot(outwards) / Math.max(0.1, -back.y);
  const strut = clamp(alongLoad, LEAST_STRUT, clamp(1.15 - 0.035 * dropM, 0.36, 1));
  const width = Math.max(LEAST_STANCE_M / dropM, route.spread * (isSplayed ? 2 * SPLAY : strut) * (splay / SPLAY));
  if (!isSplayed) draft.side = route.side;
  const inner = leanOf(draft, route).addScaledVector(outwards, isSplayed ? -width / 2 : 0);
  return [inner, inner.clone().addScaledVector(outwards, width)];
}

export function addAFrame(draft: Draft, route: Route): void {
  const radiusM = legRadiusOf(draft.stance);
  const head = addHead(draft, route, radiusM);
  const legs = leansOf(draft, route, head).map((lean) =>
    draft.leg(head.apex, lean, Math.max(radiusM, head.leastRadiusM)),
  );
  addKnee(draft, head.root, legs[0]);
  addBracing(draft, legs, { bayM: 11, diagonalsFrom: 3 });
}
