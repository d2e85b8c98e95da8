// A bridge over track, a path or a keep-out area. Its bents are cut short, and a truss on each side carries them.
import { pairs } from 'd3-array';
import type { Attachment } from '../SupportSite';
import type { Beam, SupportNode } from '../support';
import { areCrossed, type Bent, firstOf, type Post, postOf } from './Bent';
import { ledgerAt } from './ledger';
import { levelOf, storeysOf } from './storeys';
import { TIMBERS, type Timber } from './timbers';

/** Of a truss that is just under the track: as a share of its span, in the order in which they are tried. */
const DEPTH = { shares: [0.2, 0.14, 0.1], leastM: 1 };
/** Under the truss, for one that is a storey of the bents and for any. */
const HEADROOM_M = { storey: 2.5, least: 0.4 };
const LONGEST_GIRDER_M = 13;

/** The height of one of a truss's chords, at a post whose head is at `headM`. */
type ChordLine = (headM: number) => number;

interface Truss {
  top: ChordLine;
  /** With none, it is only a girder under each end of the ledgers. */
  bottom?: ChordLine;
}

const AT_HEADS: ChordLine = (headM) => headM;

export const isOnBridge = ({ posts }: Bent): boolean => posts.some(({ beam }) => beam.ends[1].kind !== 'footer');

function cutShort(bent: Bent, top: ChordLine, bottom: ChordLine): Bent | null {
  for (const head of bent.heads) {
    const { y } = head.place;
    const foot: SupportNode = { kind: 'joint', place: head.place.clone().setY(bottom(y)) };
    const hasRoom = top(y) <= y && bent.site.plan.ground.clearanceOf(foot.place) > HEADROOM_M.least;
    const post = hasRoom && bent.add(head, foot, TIMBERS.post);
    if (!post) return null;
    bent.posts.push({ ...postOf(post), bottomM: top(y) });
  }
  const [left, right] = bent.posts.map(({ beam }) => beam.ends[1]);
  const [upperLeft, upperRight] = bent.posts.map((post) => bent.nodeAt(post, post.bottomM));
  if (top !== AT_HEADS) bent.add(upperLeft, upperRight, TIMBERS.chord);
  return bent.add(left, right, TIMBERS.diagonal) && bent.add(upperLeft, right, TIMBERS.diagonal) ? bent : null;
}

/** A node of `owner`'s, where a chord meets one side of a bent. A bent on girders has no posts. */
function nodeOnChord(owner: Bent, bent: Bent, side: number, chord: ChordLine): SupportNode {
  const post: Post | undefined = bent.posts[side];
  if (post) return owner.nodeAt(post, chord(post.topM));
  const head = bent.heads[side];
  const [beam] = bent.beams.filter(({ ends }) => ends.includes(head));
  return owner.nodeAlong(beam, beam.ends.indexOf(head));
}

/** Each bay belongs to the bent after it, but the last to the bent before. */
function bentsOn({ top, bottom }: Truss, first: Bent, places: readonly Attachment[], last: Bent): Bent[] | null {
  const carried: Bent[] = [];
  for (const at of places) {
    const ledger = ledgerAt(first.site, at);
    const bent = ledger && bottom ? cutShort(ledger, top, bottom) : ledger;
    if (!bent) return null;
    carried.push(bent);
  }
  for (const [bay, [from, to]] of pairs([first, ...carried, last]).entries()) {
    if (areCrossed(from.headPlaces(), to.headPlaces())) return null;
    const owner = carried[Math.min(bay, carried.length - 1)];
    const link = (sides: number[], [start, end]: ChordLine[], timber: Timber): Beam | null =>
      owner.add(nodeOnChord(owner, from, sides[0], start), nodeOnChord(owner, to, sides[1], end), timber);
    const linkBoth = (chords: ChordLine[], timber: Timber): boolean =>
      [0, 1].every((side) => link([side, side], chords, timber));
    // As in a Howe truss, the diagonals rise towards the middle, and so are pressed.
    const isClear = bottom
      ? linkBoth([top, top], TIMBERS.trussChord) &&
        linkBoth([bottom, bottom], TIMBERS.trussChord) &&
        linkBoth(2 * bay < carried.length ? [bottom, top] : [top, bottom], TIMBERS.strut)
      : linkBoth([top, top], TIMBERS.girder);
    if (!isClear) return null;
    // Across the underside, against the wind and the twist of a curved bridge.
    link([bay % 2, 1 - (bay % 2)], [bottom ?? top, bottom ?? top], TIMBERS.diagonal);
  }
  return carried;
}

/**
 * A bent for each place between two that stand; null if there is no room. The truss is the lowest storey that is clear,
 * so that the opening is no taller than it need be. Failing that it follows the track, as deep as it can be.
 */
export function bridgeBetween(first: Bent, places: readonly Attachment[], last: Bent): Bent[] | null {
  const spanM = last.at.distanceM - first.at.distanceM;
  const posts = [...first.posts, ...last.posts].map((post) => ({ ...post, bottomM: post.bottomM + HEADROOM_M.storey }));
  const levelsM = storeysOf(...posts).map(levelOf);
  const depthsM = new Set(DEPTH.shares.map((share) => Math.max(DEPTH.leastM, share * spanM)));
  const trusses: Truss[] = [
    ...pairs(levelsM.toReversed()).map(([bottomM, topM]) => ({ top: () => topM, bottom: () => bottomM })),
    ...[...depthsM].map((depthM) => ({ top: AT_HEADS, bottom: (headM: number) => headM - depthM })),
    ...(spanM < LONGEST_GIRDER_M ? [{ top: AT_HEADS }] : []),
  ];
  return firstOf(trusses, (truss) => bentsOn(truss, first, places, last));
}
