// One leg. Under low track it is a pier, straight from the spine to its footer.
import { clamp } from '../../../core';
import { legRadiusOf } from './aFrame';
import { addKnee } from './bracing';
import type { Draft } from './Draft';
import { addHead, holdOf, leanOf } from './head';
import type { Route } from './route';

/** Up to this height it lies along the load, however the track is banked. */
export const PIER_M = 3;
/** Track whose back points down by this cosine needs no neck. */
const UPRIGHT_COSINE = 0.95;

/** It works in bending, so it is stouter than the leg of a frame. */
const radiusOf = (heightM: number): number => (heightM < 5 ? 0.2 : heightM < 12 ? 0.25 : heightM < 22 ? 0.3 : 0.45);

export function addColumn(draft: Draft, route: Route): void {
  const { back, across, heightM, lie } = draft.stance;
  const [lean, radiusM] = [leanOf(draft, route), Math.max(radiusOf(heightM), legRadiusOf(draft.stance))];
  const isPier = heightM < PIER_M && (lie === 'standing' || (lie === 'sideways' && back.y < 0));
  if (!route.spareM && (isPier || back.y < -UPRIGHT_COSINE)) {
    const alongLoad = isPier && route.tilt === 0 ? clamp(back.dot(across) / -back.y, -1, 1) : 0;
    draft.leg(holdOf(draft), lean.addScaledVector(across, alongLoad), radiusM);
    return;
  }
  const { apex, root, leastRadiusM } = addHead(draft, route, radiusM);
  if (root) draft.side = route.side;
  addKnee(draft, root, draft.leg(apex, lean, Math.max(radiusM, leastRadiusM)));
}
