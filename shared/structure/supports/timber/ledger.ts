// The top of a bent: the ledger that the track lies on, and the frame that holds it at a steep bank.
import { Vector3 } from 'three';
import { UP } from '../../../geometry';
import { TRACK_CROSS_SECTIONS } from '../../outlines/track';
import type { Attachment } from '../SupportSite';
import type { SupportNode } from '../support';
import { Bent, type BentSite, planM } from './Bent';
import { TIMBERS } from './timbers';

/** From the centre line to a post. Real ones stand about nine feet apart. */
const HALF_STANCE_M = 1.3;
const LONGEST_HALF_LEDGER_M = 1.6;
/** A ledger whose ends are closer than this on the plan is too steep to stand on two posts. */
const LEAST_STANCE_M = 2;
/** Past this sine of its pitch, a ledger lies square to the track and not in a plumb plane across it. */
const SQUARE_ABOVE_SINE = 0.7;
/** From the back of the track to a ledger's centre, so that it can pass under other track at the same height. */
const LEDGER_BELOW_M = TIMBERS.ledger.size.radiusM + 0.01;
/** The centre of a ledger keeps this far off the ground. */
const LEAST_POST_M = 0.12;

export const pitchSineOf = ({ left, back }: Attachment): number => Math.abs(new Vector3().crossVectors(left, back).y);

/** Along the ledger, to the riders' left. */
function ledgerAxisOf(at: Attachment): Vector3 {
  const { across, back, left } = at;
  if (pitchSineOf(at) > SQUARE_ABOVE_SINE) return left;
  const axis = new Vector3().crossVectors(across, UP).cross(back).normalize();
  return axis.dot(left) < 0 ? axis.negate() : axis;
}

/** Wooden track bears under each rail, and steel track under its spine. */
function bearingsOf({ plan }: BentSite, { distanceM }: Attachment, middle: Vector3, axis: Vector3): SupportNode[] {
  const { halfGaugeM } = TRACK_CROSS_SECTIONS.wooden;
  return (plan.style === 'wooden' ? [halfGaugeM, -halfGaugeM] : [0]).map((leftM) => ({
    kind: 'track',
    distanceM,
    place: middle.clone().addScaledVector(axis, leftM),
  }));
}

/** Where a ledger can end, in place of a joint of its own that would be at `place`. */
type Rest = (bent: Bent, place: Vector3, side: number) => SupportNode | undefined;

/** A bent with a ledger and no posts yet; null if there is no room for one. */
export function ledgerAt(site: BentSite, at: Attachment, restOf?: Rest): Bent | null {
  const bent = new Bent(site, at);
  const axis = ledgerAxisOf(at);
  const middle = at.place.clone().addScaledVector(at.back, LEDGER_BELOW_M);
  const halfM = Math.min(LONGEST_HALF_LEDGER_M, HALF_STANCE_M / Math.hypot(axis.x, axis.z));
  const places = [halfM, -halfM].map((leftM) => middle.clone().addScaledVector(axis, leftM));
  if (places.some((place) => site.plan.ground.clearanceOf(place) < LEAST_POST_M)) return null;
  const ends = places.map((place, side): SupportNode => restOf?.(bent, place, side) ?? { kind: 'joint', place });
  const nodes = [ends[0], ...bearingsOf(site, at, middle, axis), ends[1]];
  if (!nodes.slice(1).every((node, index) => bent.add(nodes[index], node, TIMBERS.ledger))) return null;
  bent.heads = ends;
  const isSteep = at.back.y > 0 || planM(places[0], places[1]) < LEAST_STANCE_M;
  return isSteep && Math.abs(axis.y) > 0.5 ? withOutrigger(bent, axis.y > 0 ? 0 : 1) : bent;
}

/** The low end keeps its post. A triangle joins both ends to the head of a post that stands behind the track. */
function withOutrigger(bent: Bent, highSide: number): Bent | null {
  const [high, low] = [bent.heads[highSide], bent.heads[1 - highSide]];
  const { across, back } = bent.at;
  const place = low.place.clone().addScaledVector(across, Math.sign(back.dot(across)) * 2 * HALF_STANCE_M);
  const head: SupportNode = { kind: 'joint', place: place.setY(high.place.y) };
  bent.heads[highSide] = head;
  return bent.add(high, head, TIMBERS.strut) && bent.add(low, head, TIMBERS.strut) ? bent : null;
}

/** Track that is too low for a ledger stands on a stub under each rail. */
export function stubsAt(site: BentSite, at: Attachment): Bent | null {
  const bent = new Bent(site, at);
  for (const bearing of bearingsOf(site, at, at.place, ledgerAxisOf(at))) {
    const stub = bent.clearLeg(bearing, bearing.place, TIMBERS.post);
    if (stub && site.plan.ground.clearanceOf(bearing.place) > LEAST_POST_M / 2) bent.beams.push(stub);
  }
  return bent.beams.length > 0 ? bent : null;
}
