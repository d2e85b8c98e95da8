// A tapering mast of four slender legs, laced in every face, under a pyramid that gathers them to one point.
import type { SupportNode } from '../support';
import { leansOf } from './aFrame';
import { addBracing } from './bracing';
import type { Draft } from './Draft';
import { addHead } from './head';
import type { Route } from './route';
import { towards } from './stance';

const TOP = { halfWidthM: 0.75, heightM: 2 };
const SPLAY = 0.07;
/** Along the track, for each metre of height. */
const TAPER = 0.04;
/** In order round it: which side, and which way along the track. */
const CORNERS = [
  [0, -1],
  [1, -1],
  [1, 1],
  [0, 1],
];

export function addLattice(draft: Draft, route: Route): void {
  const { along, heightM, lie } = draft.stance;
  const radiusM = heightM < 25 ? 0.16 : heightM < 50 ? 0.2 : heightM < 90 ? 0.25 : 0.35;
  const head = addHead(draft, route, 0.25, lie === 'standing' ? radiusM : TOP.halfWidthM + radiusM);
  const leans = leansOf(draft, route, head, SPLAY);
  const outwards = towards(draft.stance, route.side);
  const [middle, pyramidM] = [leans[0].clone().lerp(leans[1], 0.5), Math.min(TOP.heightM, heightM / 4)];
  // Behind steep track it grows only away from the spine.
  const shift = lie === 'steep' ? 1 : 0;
  const legs = CORNERS.map(([side, way]) => {
    const place = head.apex.place
      .clone()
      .addScaledVector(middle, pyramidM)
      .addScaledVector(outwards, (2 * side - 1) * TOP.halfWidthM)
      .addScaledVector(along, (way + shift) * TOP.halfWidthM);
    const corner: SupportNode = { kind: 'joint', place: place.setY(place.y - pyramidM) };
    draft.tube(head.apex, corner, radiusM);
    return draft.leg(corner, leans[side].clone().addScaledVector(along, (way + shift) * TAPER), radiusM);
  });
  for (const [index, { ends }] of legs.entries()) draft.tube(ends[0], legs[(index + 1) % 4].ends[0], 0.08, 'brace');
  addBracing(draft, legs, { bayM: Math.min(9, 3 + 0.08 * heightM), diagonalsFrom: 1, hasOpenTop: true });
}
