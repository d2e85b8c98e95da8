// A leg on either side, and a beam across them that holds the track: over hanging track, or under track that crosses.
import type { SupportSide } from '../../../design';
import type { Beam, SupportNode } from '../support';
import { legRadiusOf } from './aFrame';
import { addBracing, addKnee } from './bracing';
import type { Draft } from './Draft';
import { addNeck, headFrom, leanOf } from './head';
import type { Route } from './route';
import { towards } from './stance';

/** How far a leg stands out for each metre of height. */
const SPLAY = 0.13;

/** The legs of a frame that has a root on each side. */
export function addLegsAstride(draft: Draft, roots: Record<SupportSide, SupportNode>, route: Route): Beam[] {
  const radiusM = Math.max(0.25, legRadiusOf(draft.stance.heightM));
  return (['left', 'right'] as const).map((side) => {
    const { apex, root, leastRadiusM } = headFrom(draft, roots[side], side, radiusM + 0.05, route.spareM);
    const lean = leanOf(draft, route).addScaledVector(towards(draft.stance, side), SPLAY * (route.spread ?? 1));
    // Two legs share the moment that a gallows has to take with one.
    const leg = draft.leg(apex, lean, Math.max(radiusM, leastRadiusM - 0.05));
    addKnee(draft, root, leg);
    return leg;
  });
}

export function addArch(draft: Draft, route: Route): void {
  const { lie } = draft.stance;
  const neck = addNeck(draft, 0.36);
  const spareM = route.spareM ?? (lie === 'hanging' ? 0 : draft.site.riderReachM + 0.8);
  const legs = addLegsAstride(draft, { left: neck, right: neck }, { ...route, spareM });
  addBracing(draft, legs, { bayM: 13, diagonalsFrom: 3 });
}
