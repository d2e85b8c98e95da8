// Shared columns: where track passes the leg of a taller support, it hangs on that and needs no footer of its own.
import { sort } from 'd3-array';
import { Line3, Vector3 } from 'three';
import { apartM, type Span } from '../../../geometry';
import type { SupportSite } from '../SupportSite';
import { type Beam, nodeOn, type Support, type SupportNode, supportOf } from '../support';
import { Draft, type Surroundings } from './Draft';
import { addNeck, armRadiusOf, holdOf } from './head';
import type { Leg } from './StandingSupports';
import { type Stance, stanceAt } from './stance';

/** A more slender leg could not take a load on its side. */
const LEAST_HOST_RADIUS_M = 0.25;
/** It must have room to grow to this radius. */
const GROWN_HOST_RADIUS_M = 0.41;
/** Level track that is closer than this along the rails is the host's own. */
const OTHER_TRACK_M = 20;
/** A leg this near needs only a stub. */
const STUB_M = 1.8;
/** A second arm may be this much longer than the first could be. */
const PARTNER_M = 2;
/** A bracket keeps this far from the ends of its leg. */
const FROM_ENDS_M = 1;
/** Steep track this high has brackets that are longer by this factor, rather than a tower beside another. */
const HIGH_AND_STEEP = { fromM: 22, reach: 2 };

const line = new Line3();

const nearestOn = ({ from, to }: Beam, place: Vector3): Vector3 =>
  line.set(from, to).closestPointToPoint(place, true, new Vector3());

/** Where a leg passes a height; null if it does not. */
function nodeAtHeight(leg: Beam, heightM: number): SupportNode | null {
  const { from, to } = leg;
  if (heightM > from.y - FROM_ENDS_M || heightM < to.y + FROM_ENDS_M) return null;
  return nodeOn(leg, (from.y - heightM) / (from.y - to.y));
}

/** Legs that are alike are sized alike, so all of them need the room. */
const canGrow = (site: SupportSite, { beam, support }: Leg): boolean =>
  support.beams.every((each) => each.size !== beam.size || site.hasRoomFor(support, each, GROWN_HOST_RADIUS_M));

/** To two legs it is a beam or a fork. To one, it is an arm with a strut under it or a tie over it. */
function addArms(draft: Draft, legs: Beam[]): void {
  const { place, back, lie } = draft.stance;
  const gapM = nearestOn(legs[0], place).distanceTo(place);
  const isStub = gapM < STUB_M && nearestOn(legs[0], place).sub(place).dot(back) > 0;
  const root = isStub ? holdOf(draft) : addNeck(draft, 0.3);
  const levelM = root.place.y + (isStub ? back.y * gapM : 0);
  const [first, second] = legs.map((leg) => nodeAtHeight(leg, levelM));
  if (!first || first.place.distanceTo(root.place) < 0.5) {
    draft.block();
    return;
  }
  const radiusM = isStub || lie === 'steep' ? 0.2 : armRadiusOf(gapM);
  draft.tube(root, first, radiusM);
  if (isStub || (second && draft.brace(root, second, radiusM, 'leg'))) return;
  for (const way of lie === 'hanging' ? [1] : [-1, 1]) {
    const knee = nodeAtHeight(legs[0], levelM + way * 0.8 * gapM);
    if (knee && draft.brace(root, knee, 0.135, 'leg')) return;
  }
}

/** On the nearest leg that passes within `reachM` of the track, somewhere in `within`. Null if there is none. */
export function bracketNear(surroundings: Surroundings, stance: Stance, within: Span, reachM: number): Support | null {
  const { site, standing } = surroundings;
  const isSteep = stance.lie === 'steep';
  const armM = isSteep && stance.heightM > HIGH_AND_STEEP.fromM ? HIGH_AND_STEEP.reach * reachM : reachM;
  const canHost = ({ beam, support }: Leg): boolean =>
    beam.radiusM >= LEAST_HOST_RADIUS_M &&
    beam.from.y > stance.place.y + 2 * FROM_ENDS_M &&
    (isSteep || apartM(site.plan.bones, support.distanceM, stance.distanceM) > OTHER_TRACK_M);
  const gapTo = ({ beam }: Leg, { place }: Stance): number => nearestOn(beam, place).distanceTo(place);
  const searchM = Math.hypot(armM + PARTNER_M, isSteep ? 0 : (within.endM - within.startM) / 2);
  const legs = standing?.legsNear(stance.place, searchM).filter(canHost) ?? [];
  for (const leg of sort(legs, (each) => gapTo(each, stance))) {
    const aheadM = isSteep ? 0 : nearestOn(leg.beam, stance.place).sub(stance.place).dot(stance.forward);
    const distanceM = stance.distanceM + aheadM;
    if (distanceM < within.startM || distanceM > within.endM) continue;
    const abreast = stanceAt(site, distanceM);
    if (gapTo(leg, abreast) > armM || !canGrow(site, leg)) continue;
    const partners = legs.filter(
      (other) => other !== leg && other.support === leg.support && gapTo(other, abreast) < armM + PARTNER_M,
    );
    // On level track a second arm helps only from the far side.
    const wayTo = ({ beam }: Leg): Vector3 => nearestOn(beam, abreast.place).sub(abreast.place);
    const helpers = partners.filter((other) => isSteep || wayTo(other).dot(wayTo(leg)) < 0);
    const draft = new Draft(surroundings, abreast);
    draft.host = leg.support;
    addArms(
      draft,
      [leg, ...sort(helpers, (each) => gapTo(each, abreast))].map(({ beam }) => beam),
    );
    if (!draft.isBlocked) return supportOf({ id: '', distanceM, type: 'gallows', beams: draft.beams });
  }
  return null;
}
