// Finds another beam for a node to end on, when its own has gone or has been made again.
import { least } from 'd3-array';
import { Box3, Line3, Vector3 } from 'three';
import type { Rod } from '../../../geometry';
import { type Beam, nodeOn, type Support, type SupportNode } from '../support';

export type OnBeam = Extract<SupportNode, { kind: 'onBeam' }>;

/** A little more than the bay of a timber structure, so that a ribbon can pass a bent that has been deleted. */
export const HOST_REACH_M = 4;
/** Saved places are rounded to far less. */
export const SAME_PLACE_M = 0.005;
const MAX_HOSTS = 8;
/** Half a storey of a bent. */
const TO_STOREY_M = 2;

export const isSameRod = (one: Rod, other: Rod): boolean =>
  one.from.distanceTo(other.from) < SAME_PLACE_M && one.to.distanceTo(other.to) < SAME_PLACE_M;

const bounds = new WeakMap<Support, Box3>();

export function boundsOf(support: Support): Box3 {
  const known = bounds.get(support);
  if (known) return known;
  const { nodes, beams, footers } = support;
  const widestM = Math.max(0, ...[...beams, ...footers].map(({ radiusM }) => radiusM));
  const box = new Box3().setFromPoints(nodes.map(({ place }) => place)).expandByScalar(widestM);
  bounds.set(support, box);
  return box;
}

const [line, nearest] = [new Line3(), new Vector3()];

/** On the nearest beam within reach. A leg counts as nearer than a brace, and so does one that hangs on no other. */
export function nodeNear(place: Vector3, supports: readonly Support[], reachM = HOST_REACH_M): SupportNode | null {
  const awayM = (support: Support): number => boundsOf(support).distanceToPoint(place);
  const hosts = supports.filter((support) => awayM(support) < reachM).sort((a, b) => awayM(a) - awayM(b));
  let best: { beam: Beam; share: number; rank: number } | undefined;
  for (const beam of hosts.slice(0, MAX_HOSTS).flatMap(({ beams }) => beams)) {
    const share = line.set(beam.from, beam.to).closestPointToPointParameter(place, true);
    const missM = line.at(share, nearest).distanceTo(place);
    const hanging = beam.ends.filter(({ kind }) => kind === 'onBeam').length;
    const rank = (missM + SAME_PLACE_M) * (beam.role === 'leg' ? 1 : 3) + hanging * SAME_PLACE_M;
    if (missM < reachM && !(best && best.rank <= rank)) best = { beam, share, rank };
  }
  return best ? nodeOn(best.beam, best.share) : null;
}

/** Where a support's own bracing meets some of its beams. */
function jointsOn(support: Support, hosts: Beam[]): OnBeam[] {
  const links = linksOf(support);
  const ends = support.beams.flatMap((beam) => (links.has(beam) ? [] : beam.ends));
  return ends.filter((end): end is OnBeam => end.kind === 'onBeam' && hosts.includes(end.beam));
}

/**
 * `moved` is on `is`, in place of `node` on `was`. A ribbon that met one bent at a storey meets the other at one too:
 * anywhere else, it would leave that storey's chord and ties free to buckle as one.
 */
export function atStorey(node: OnBeam, was: Support, moved: SupportNode | null, is: Support): SupportNode | null {
  if (moved?.kind !== 'onBeam' || was.type !== 'bent' || is.type !== 'bent') return moved;
  if (!jointsOn(was, [node.beam]).some(({ place }) => place.distanceTo(node.place) < SAME_PLACE_M)) return moved;
  // In a plain bent, a beam's size tells a post from a batter brace or from lacing.
  const isLike = ({ size }: Beam): boolean => size === node.beam.size;
  const hosts = was.isReshaped || is.isReshaped || isLike(moved.beam) ? [moved.beam] : is.beams.filter(isLike);
  const joint = least(jointsOn(is, hosts), ({ place }) => place.distanceTo(moved.place));
  return joint && Math.abs(joint.place.y - moved.place.y) < TO_STOREY_M ? nodeOn(joint.beam, joint.share) : moved;
}

/** Where a node on `was` belongs on the support that has taken its place. */
export const nodeOnSuccessor = (node: OnBeam, was: Support, is: Support): SupportNode | null =>
  atStorey(node, was, likeNodeOn(node, was, is), is);

/** Where it is, or else on the like beam. */
function likeNodeOn(node: OnBeam, was: Support, is: Support): SupportNode | null {
  const unmoved = nodeNear(node.place, [is], SAME_PLACE_M);
  if (unmoved) return unmoved;
  const like = is.beams.length >= was.beams.length ? is.beams[was.beams.indexOf(node.beam)] : undefined;
  const isLike = like?.role === node.beam.role && like.ends.every(({ kind }, end) => kind === node.beam.ends[end].kind);
  return like && isLike ? nodeOn(like, node.share) : nodeNear(node.place, [is]);
}

/** The beams of a support that end on another's, or on one that does. */
export function linksOf({ beams }: Support): Set<Beam> {
  const own = new Set(beams);
  const known = new Map<Beam, boolean>();
  const isLink = (beam: Beam): boolean => {
    const answer =
      known.get(beam) ?? (!own.has(beam) || beam.ends.some((end) => end.kind === 'onBeam' && isLink(end.beam)));
    known.set(beam, answer);
    return answer;
  };
  return new Set(beams.filter(isLink));
}
