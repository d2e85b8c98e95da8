// Timber bents: a cap under the track on two posts, braced within itself and to the bent before it.
import type { Vector3 } from 'three';
import { TRACK_CROSS_SECTIONS } from '../outlines/track';
import type { Attachment, SupportSite } from './SupportSite';
import { SIZES } from './sizes';
import { type Beam, beamBetween, nodeOn, type Support, type SupportNode, supportOf } from './support';

const STOREY_M = 3;
const POST_RADIUS_M = 0.15;
const FOOTER_RADIUS_M = 0.3;
/** Track whose back points down by less than this sine is past what a bent can carry. */
const STANDING_SINE = 0.2;
/** Tall bents get a raking leg on each side, which stands out this far for each metre of height. */
const RAKE = { aboveM: 9, lean: 0.2, fromShare: 0.85 };
/** However steep the bank, the posts stand this far from the centre line. */
const MIN_HALF_STANCE_M = 0.9;
const MAX_BAY_M = 12;
const MAX_STOREYS = 40;

type Post = Beam;

export interface Bent extends Support {
  /** Left, then right. Each runs from its head to its foot. */
  posts: Post[];
}

const brace = (from: SupportNode, to: SupportNode): Beam => beamBetween(from, to, SIZES['3x8'], 'brace');

/** Where a post passes a height; null if it does not. */
function atHeight(post: Post, heightM: number): SupportNode | null {
  const { from, to } = post;
  if (heightM > from.y - 0.2 || heightM < to.y + 0.3) return null;
  return nodeOn(post, (from.y - heightM) / (from.y - to.y));
}

/** Storeys lie at the same heights all over the park, so that they run level from bent to bent. */
function storeysOf(posts: Post[]): number[] {
  const lowest = Math.floor(Math.min(...posts.map(({ to }) => to.y)) / STOREY_M);
  const highest = Math.floor(Math.max(...posts.map(({ from }) => from.y)) / STOREY_M);
  return Array.from({ length: Math.min(MAX_STOREYS, highest - lowest + 1) }, (_, index) => highest - index);
}

const levelOf = (storey: number): number => storey * STOREY_M + 0.6;

/** A level member at each storey between two posts, and a zigzag of diagonals if asked. */
function lacing(one: Post, other: Post, hasDiagonals: boolean): Beam[] {
  return storeysOf([one, other]).flatMap((storey) => {
    const [near, far] = storey % 2 === 0 ? [one, other] : [other, one];
    const [start, end] = [atHeight(near, levelOf(storey)), atHeight(far, levelOf(storey))];
    if (!start || !end) return [];
    const above = atHeight(far, levelOf(storey + 1)) ?? nodeOn(far, 0);
    return hasDiagonals && above.place.y - start.place.y > 1
      ? [brace(start, end), brace(start, above)]
      : [brace(start, end)];
  });
}

function postFrom(site: SupportSite, attachment: Attachment, head: SupportNode, above: Vector3): Post | null {
  const footer = site.footerBelow(above, FOOTER_RADIUS_M, attachment);
  if (!footer) return null;
  const post: Post = beamBetween(head, footer, SIZES['8x8']);
  return site.isClearBeyond(post, attachment) ? post : null;
}

function rakerOf(site: SupportSite, attachment: Attachment, post: Post, side: number): Post | null {
  const head = nodeOn(post, 1 - RAKE.fromShare);
  const foot = post.to.clone().addScaledVector(attachment.across, side * RAKE.lean * (head.place.y - post.to.y));
  return post.from.y - post.to.y > RAKE.aboveM ? postFrom(site, attachment, head, foot) : null;
}

/** Null where the track is too steep for a bent, or something runs under it. `serial` counts the bents. */
export function bentAt(site: SupportSite, attachment: Attachment, previous: Bent | null, serial: number): Bent | null {
  const { place, back, left, across, distanceM } = attachment;
  if (back.y > -STANDING_SINE) return null;
  const sides = [1, -1];
  const heads = sides.map((side) =>
    place
      .clone()
      .addScaledVector(back, POST_RADIUS_M / 2)
      .addScaledVector(left, side * TRACK_CROSS_SECTIONS.wooden.halfWidthM),
  );
  const nodes = heads.map((head): SupportNode => ({ kind: 'track', distanceM, place: head }));
  const posts = heads.map((head, index) => {
    const shortM = MIN_HALF_STANCE_M - sides[index] * head.clone().sub(place).dot(across);
    return postFrom(
      site,
      attachment,
      nodes[index],
      head.clone().addScaledVector(across, sides[index] * Math.max(0, shortM)),
    );
  });
  const cap: Beam = beamBetween(nodes[0], nodes[1], SIZES['8x8']);
  if (!posts.every((post) => post !== null) || !site.isClearBeyond(cap, attachment)) return null;

  const rakers = posts.map((post, index) => (serial % 2 === 0 ? rakerOf(site, attachment, post, sides[index]) : null));
  const neighbour = previous && distanceM - previous.distanceM < MAX_BAY_M ? previous : null;
  const braces = posts.flatMap((post, index) => {
    const raker = rakers[index];
    return [
      ...(raker ? lacing(post, raker, false) : []),
      ...(neighbour ? lacing(neighbour.posts[index], post, serial % 3 === 0) : []),
    ];
  });
  const legs = [...posts, ...rakers.filter((raker) => raker !== null)];
  const clearBraces = [...lacing(posts[0], posts[1], true), ...braces].filter((each) =>
    site.isClearBeyond(each, attachment),
  );
  return { ...supportOf({ id: '', distanceM, type: 'bent', beams: [cap, ...legs, ...clearBraces] }), posts };
}
