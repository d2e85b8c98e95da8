// A bridge over track, a path or a keep-out area. Its bents are cut short, and a truss on each side carries them.
import type { Attachment } from '../SupportSite';
import type { Beam, SupportNode } from '../support';
import { type Bent, type Post, postOf } from './Bent';
import { ledgerAt } from './ledger';
import { TIMBERS, type Timber } from './timbers';

/** Of the truss, as a share of its span and in metres, in the order in which they are tried. */
const DEPTH = { shares: [0.2, 0.14, 0.1], leastM: 1, aboveGroundM: 0.4 };
const LONGEST_GIRDER_M = 13;

/** A bay's member, from a height on one post to a height on the next. */
type Link = [fromBelowM: number, toBelowM: number, timber: Timber];

function cutShort(bent: Bent, depthM: number): Bent | null {
  for (const head of bent.heads) {
    const foot: SupportNode = { kind: 'joint', place: head.place.clone().setY(head.place.y - depthM) };
    const post =
      bent.site.plan.ground.clearanceOf(foot.place) > DEPTH.aboveGroundM && bent.add(head, foot, TIMBERS.post);
    if (!post) return null;
    bent.posts.push(postOf(post));
  }
  const [left, right] = bent.posts.map(({ beam }) => beam.ends[1]);
  return bent.add(left, right, TIMBERS.diagonal) && bent.add(bent.heads[0], right, TIMBERS.diagonal) ? bent : null;
}

/** A node of `owner`'s, some way below one of a bent's heads. A bent on a girder has no posts. */
function nodeBelow(owner: Bent, bent: Bent, side: number, belowM: number): SupportNode {
  const post: Post | undefined = bent.posts[side];
  if (post) return owner.nodeAt(post, post.topM - belowM);
  const head = bent.heads[side];
  const beam = bent.beams.find(({ ends }) => ends.includes(head)) as Beam;
  return owner.nodeAlong(beam, beam.ends.indexOf(head));
}

/** Each bay belongs to the bent after it, but the last to the bent before. With no depth, it is two girders. */
function trussOf(first: Bent, places: readonly Attachment[], last: Bent, depthM: number): Bent[] | null {
  const ledgers = places.map((at) => ledgerAt(first.site, at));
  const hung = ledgers.map((bent) => (bent && depthM > 0 ? cutShort(bent, depthM) : bent));
  if (!hung.every((bent) => bent !== null)) return null;
  const bents = [first, ...hung, last];
  for (let bay = 0; bay <= hung.length; bay++) {
    const [from, to, owner] = [bents[bay], bents[bay + 1], hung[Math.min(bay, hung.length - 1)]];
    const add = (fromSide: number, toSide: number, [fromBelowM, toBelowM, timber]: Link): Beam | null =>
      owner.add(nodeBelow(owner, from, fromSide, fromBelowM), nodeBelow(owner, to, toSide, toBelowM), timber);
    // As in a Howe truss, the diagonals rise towards the middle, and so are pressed.
    const diagonal: Link = 2 * bay < hung.length ? [depthM, 0, TIMBERS.strut] : [0, depthM, TIMBERS.strut];
    const links: Link[] =
      depthM > 0
        ? [[0, 0, TIMBERS.trussChord], [depthM, depthM, TIMBERS.trussChord], diagonal]
        : [[0, 0, TIMBERS.girder]];
    if (!links.every((link) => add(0, 0, link) && add(1, 1, link))) return null;
    // Across the bottom, against the wind and the twist of a curved bridge.
    add(bay % 2, 1 - (bay % 2), [depthM, depthM, TIMBERS.diagonal]);
  }
  return hung;
}

/** A bent for each place between two that stand; null if there is no room. */
export function bridgeBetween(first: Bent, places: readonly Attachment[], last: Bent): Bent[] | null {
  const spanM = last.at.distanceM - first.at.distanceM;
  const depthsM = new Set(DEPTH.shares.map((share) => Math.max(DEPTH.leastM, share * spanM)));
  if (spanM < LONGEST_GIRDER_M) depthsM.add(0);
  return [...depthsM].reduce<Bent[] | null>((bents, depthM) => bents ?? trussOf(first, places, last, depthM), null);
}
