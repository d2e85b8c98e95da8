// An A-frame with a third leg along the track, and each of the three faces braced.
import { leansOf, legRadiusOf } from './aFrame';
import { addBracing, addKnee } from './bracing';
import type { Draft } from './Draft';
import { addHead } from './head';
import type { Route } from './route';

const SPLAY = 0.11;
/** From the pair of legs to the third, for each metre of height. */
const DEPTH = 0.15;
const LEAST_DEPTH_M = 1.6;

export function addTower(draft: Draft, route: Route): void {
  const { along, back, heightM, lie } = draft.stance;
  const radiusM = legRadiusOf(draft.stance);
  const head = addHead(draft, route, radiusM);
  const [inner, outer] = leansOf(draft, route, head, SPLAY);
  // On a slope the track's back points uphill, and so does the third leg.
  const depth = along.clone().multiplyScalar(Math.max(DEPTH, LEAST_DEPTH_M / heightM));
  if (back.dot(along) < -0.05) depth.negate();
  const leans = [inner, outer, inner.clone().lerp(outer, 0.5).add(depth)];
  // Its middle is under its load, unless the track is in the way of that.
  if (lie !== 'steep') for (const lean of leans) lean.addScaledVector(depth, -1 / 3);
  const legs = leans.map((lean) => draft.leg(head.apex, lean, Math.max(radiusM, head.leastRadiusM)));
  addKnee(draft, head.root, legs[0]);
  addBracing(draft, legs, { bayM: 10, diagonalsFrom: 2 });
}
