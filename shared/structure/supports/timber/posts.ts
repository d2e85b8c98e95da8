// The ways in which a ledger is held up: on posts of its own, on a portal, or on the posts of a taller bent.
import { least } from 'd3-array';
import type { Vector3 } from 'three';
import { UP } from '../../../geometry';
import type { Attachment } from '../SupportSite';
import type { SupportNode } from '../support';
import { areCrossed, type Bent, type BentSite, firstOf, type Post, planM, postOf } from './Bent';
import { ledgerAt } from './ledger';
import { TIMBERS } from './timbers';

/** How far out from the ledger's end a portal's post may stand, in the order in which they are tried. */
const PORTAL_OFFSETS_M = [0, 0.6, 1.2, 1.9, 2.6, 3.4, 4.2, 5.2, 6.4];
/** Another bent's post can take a ledger if it is so far from the centre line, and the bent slides no farther. */
const SHARING_M = { nearest: 0.9, farthest: 2.5, slide: 1.55, offPlane: 0.4, shortBy: 0.3 };
const PARALLEL_COSINE = 0.9;
/** A bracket that is shorter than this needs no knee. */
const KNEE_FROM_M = 0.4;

/** Plumb, from a head or from a cap that runs out from it. */
function standPost(bent: Bent, side: number, offsetM: number): Post | null {
  const head = bent.heads[side];
  const place = head.place.clone().addScaledVector(bent.outwards(side), offsetM);
  const top: SupportNode = offsetM > 0 ? { kind: 'joint', place } : head;
  const post = bent.clearLeg(top, place, TIMBERS.post);
  if (!post || (top !== head && !bent.add(head, top, TIMBERS.cap))) return null;
  bent.beams.push(post);
  return postOf(post);
}

function withPosts(bent: Bent | null, postAt: (bent: Bent, side: number) => Post | null): Bent | null {
  const left = bent && postAt(bent, 0);
  const right = left && postAt(bent, 1);
  if (!right) return null;
  bent.posts = [left, right];
  return bent;
}

export const plainBentAt = (site: BentSite, at: Attachment): Bent | null =>
  withPosts(ledgerAt(site, at), (bent, side) => standPost(bent, side, 0));

/** Its posts stand either side of what runs below. */
export const portalAt = (site: BentSite, at: Attachment): Bent | null =>
  withPosts(ledgerAt(site, at), (bent, side) => firstOf(PORTAL_OFFSETS_M, (offsetM) => standPost(bent, side, offsetM)));

/**
 * Where track runs under other track or close beside it, the bent slides into the plane of one of theirs, and its
 * ledger rests on their posts.
 */
export function sharingBentAt(site: BentSite, near: Attachment, others: readonly Bent[]): Bent | null {
  const posts = others
    .filter(({ at }) => Math.abs(at.across.dot(near.across)) > PARALLEL_COSINE)
    .flatMap((other) => other.posts.filter(({ beam }) => other.owns(beam)));
  const offsetOf = ({ beam }: Post, { place }: Attachment): Vector3 => beam.to.clone().sub(place);
  const aheadM = (post: Post, at: Attachment): number => offsetOf(post, at).dot(at.across.clone().cross(UP));
  const isBeside = (post: Post, at: Attachment, sign: number): boolean => {
    const outM = sign * offsetOf(post, at).dot(at.across);
    const isTall = post.topM > at.place.y - SHARING_M.shortBy && post.beam.to.y < at.place.y - 2 * SHARING_M.shortBy;
    return isTall && outM > SHARING_M.nearest && outM < SHARING_M.farthest;
  };
  const nearest = least(
    posts.filter((post) => isBeside(post, near, 1) || isBeside(post, near, -1)),
    (post) => Math.abs(aheadM(post, near)),
  );
  if (!nearest || Math.abs(aheadM(nearest, near)) > SHARING_M.slide) return null;
  const at = site.attachmentAt(near.distanceM + aheadM(nearest, near));
  const hosts = [1, -1].map((sign) =>
    posts.find((post) => isBeside(post, at, sign) && Math.abs(aheadM(post, at)) < SHARING_M.offPlane),
  );
  if (!hosts.some(Boolean)) return null;
  const ledger = ledgerAt(site, at, (bent, { y }, side) => hosts[side] && bent.nodeAt(hosts[side], y));
  return withPosts(ledger, (bent, side) => {
    const head = bent.heads[side];
    return head.kind === 'onBeam' ? { ...postOf(head.beam), topM: head.place.y } : standPost(bent, side, 0);
  });
}

/** On steep track, ledgers lie above one another. Each is held off the posts of a taller bent by two brackets. */
export function bracketsAt(site: BentSite, at: Attachment, host: Bent): Bent | null {
  const bent = ledgerAt(site, at);
  if (!bent) return null;
  const posts = areCrossed(bent.headPlaces(), host.feet()) ? host.posts.toReversed() : host.posts;
  const isHeld = bent.heads.every((head, side) => {
    const { y } = head.place;
    const outM = planM(head.place, posts[side].beam.to);
    if (!bent.add(head, bent.nodeAt(posts[side], y), TIMBERS.strut)) return false;
    return outM < KNEE_FROM_M || bent.add(head, bent.nodeAt(posts[side], y - Math.max(1, outM)), TIMBERS.strut);
  });
  return isHeld ? bent : null;
}
