// A leg on either side, and a beam across them that holds the track: over hanging track, or under track that crosses.
import type { SupportSide } from '../../../design';
import type { Beam, SupportNode } from '../support';
import { legRadiusOf } from './aFrame';
import { addBracing, addKnee } from './bracing';
import type { Draft } from './Draft';
import { ARM_ROOT_M, addNeck, headFrom, holdOf, leanOf } from './head';
import { type Route, withSpare } from './route';
import { towards } from './stance';

/** How far a leg stands out for each metre of height. */
const SPLAY = 0.13;
/** A taller frame has two legs on each side, which stand this far along the track for each metre of height. */
const DOUBLED = { fromM: 38, rake: 0.05 };

/** The legs of a frame that has a root on each side, in order round it. */
export function addLegsAstride(draft: Draft, roots: Record<SupportSide, SupportNode>, route: Route): Beam[] {
  const { along, heightM } = draft.stance;
  const radiusM = Math.max(0.25, legRadiusOf(draft.stance));
  const rakes = heightM < DOUBLED.fromM ? [0] : [-DOUBLED.rake, DOUBLED.rake];
  return (['left', 'right'] as const).flatMap((side) => {
    const { apex, root, leastRadiusM } = headFrom(draft, roots[side], side, radiusM, route.spareM);
    const lean = leanOf(draft, route).addScaledVector(towards(draft.stance, side), SPLAY * route.spread);
    const legs = (side === 'left' ? rakes : rakes.toReversed()).map((rake) =>
      draft.leg(apex, lean.clone().addScaledVector(along, rake), Math.max(radiusM, leastRadiusM)),
    );
    for (const leg of legs) addKnee(draft, root, leg);
    return legs;
  });
}

export function addArch(draft: Draft, route: Route): void {
  const { lie } = draft.stance;
  const neck = route.isFlat ? holdOf(draft) : addNeck(draft, ARM_ROOT_M);
  const spareM = route.spareM || (lie === 'hanging' ? 0 : draft.site.riderReachM + 0.8);
  const legs = addLegsAstride(draft, { left: neck, right: neck }, withSpare(route, spareM));
  addBracing(draft, legs, { bayM: 13, diagonalsFrom: 3 });
}
