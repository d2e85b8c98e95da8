// What stiffens a bent: chords and diagonals across it, batter braces beside it, and ribbons to the next.
import { sort } from 'd3-array';
import type { Vector3 } from 'three';
import { Frame, frameAt, UP } from '../../../geometry';
import type { Beam } from '../support';
import { areCrossed, type Bent, firstOf, type Post, planM, postOf } from './Bent';
import { levelOf, STOREY, storeysOf } from './storeys';
import { TIMBERS, type Timber } from './timbers';

/** A flatter diagonal would stiffen nothing. */
/** Clear of the first storey's height, or on flat ground rounding would decide each diagonal below that. */
const LEAST_RISE_M = 0.95;
/** Below its cap, where a portal has its own chord if other track is in the way of the first storey's. */
const PORTAL_CHORD_M = 1.2;
const BATTER = {
  /** A bent that is taller than this is braced on both sides, against the wind. */
  tallM: 9,
  /** On a turn, it is braced on the outside. */
  turnM: 3.5,
  turnRadiusM: 90,
  bankSine: 0.25,
  /** It stands out by so much, and so much more for each metre of height. */
  out: { leastM: 1, lean: 0.11 },
  /** Times that, in the order in which they are tried. */
  stances: [1, 0.6, 1.5],
  /** So far under its head, it is too close to the post to be tied. */
  untiedM: 2.5,
  /** Where it meets the post, as a share of the post's height. */
  reaches: [1, 0.7, 0.4],
};
/** One bay in so many has a diagonal at each storey, one bay farther on than at the storey below. */
const SWAY_EVERY = 3;
/** A member holds a leg along the track only if so much of its length lies that way. */
const HOLDING_SHARE = 0.3;
/** Bays are counted from a place that is not round, where rounding would decide which bay a bent is in. */
const BAYS = { usualM: 3, fromM: 0.137 };

const addLevel = (bent: Bent, [one, other]: Post[], heightM: number, timber: Timber): Beam | null =>
  bent.add(bent.nodeAt(one, heightM), bent.nodeAt(other, heightM), timber);

/** From one post down to the other, between two heights, or from a head or to a foot that comes sooner. */
function addDiagonal(bent: Bent, [upper, lower]: Post[], topM: number, bottomM: number, timber: Timber): Beam | null {
  const from = bent.nodeAt(upper, topM > upper.topM - upper.untiedM ? upper.topM : topM);
  const to = bent.nodeAt(lower, bottomM < lower.bottomM + STOREY.aboveFootM ? lower.bottomM : bottomM);
  return from.place.y - to.place.y > LEAST_RISE_M ? bent.add(from, to, timber) : null;
}

/** A chord at each storey and a zigzag of diagonals. Those that other track is in the way of leave an opening. */
export function braceAcross(bent: Bent): void {
  const { posts, heads } = bent;
  if (!posts.some(({ beam }) => bent.owns(beam))) return;
  const storeys = storeysOf(...posts);
  const levelsM = storeys.map(levelOf);
  const chords = levelsM.map((heightM) => addLevel(bent, posts, heightM, TIMBERS.chord));
  let topM = Infinity;
  const isCapped = (side: number): boolean => bent.owns(posts[side].beam) && posts[side].beam.ends[0] !== heads[side];
  if (isCapped(0) || isCapped(1)) {
    // Knees from the ledger's ends and a chord between their feet make the cap a truss.
    const capM = Math.min(posts[0].topM, posts[1].topM);
    const isDeep = chords[0] && capM - levelsM[0] > PORTAL_CHORD_M;
    topM = isDeep ? levelsM[0] : capM - PORTAL_CHORD_M;
    if (!chords[0]) addLevel(bent, posts, topM, TIMBERS.chord);
    for (const side of [0, 1].filter(isCapped)) bent.add(heads[side], bent.nodeAt(posts[side], topM), TIMBERS.strut);
    bent.add(heads[0], bent.nodeAt(posts[1], topM), TIMBERS.diagonal);
  }
  for (const [index, bottomM] of [...levelsM, -Infinity].entries()) {
    if (bottomM >= topM) continue;
    const ways = (storeys[index] ?? storeys[index - 1] - 1) % 2 === 0 ? posts : posts.toReversed();
    if (!addDiagonal(bent, ways, topM, bottomM, TIMBERS.diagonal))
      addDiagonal(bent, ways.toReversed(), topM, bottomM, TIMBERS.diagonal);
    topM = bottomM;
  }
}

/** Whether the train presses the bent this way: it is the outside of a turn, or the back of a bank. */
function isPressed(bent: Bent, side: number): boolean {
  const outwards = bent.outwards(side);
  const curvature = frameAt(bent.site.plan.bones, bent.at.distanceM, new Frame()).curvature();
  return -curvature.dot(outwards) > 1 / BATTER.turnRadiusM || bent.at.back.dot(outwards) > BATTER.bankSine;
}

function batterOf(bent: Bent, side: number): Beam | null {
  const post = bent.posts[side];
  const foot = post.beam.to;
  const levelsM = [post.topM, ...storeysOf(post).map(levelOf)];
  for (const reach of BATTER.reaches) {
    const topM = levelsM.find((heightM) => heightM - foot.y <= reach * (post.topM - foot.y)) ?? foot.y;
    for (const stance of topM - foot.y > BATTER.turnM ? BATTER.stances : []) {
      const outM = stance * (BATTER.out.leastM + BATTER.out.lean * (topM - foot.y));
      const above = foot.clone().addScaledVector(bent.outwards(side), outM);
      const batter = bent.clearLeg(bent.nodeAt(post, topM), above, TIMBERS.batter);
      if (batter) return batter;
    }
  }
  return null;
}

/**
 * Raking legs, laced to their posts, so that the bent's whole width takes the wind. With `onlySide`, there is one, on
 * that side.
 */
export function addBatters(bent: Bent, onlySide?: number): void {
  for (const [side, post] of bent.posts.entries()) {
    const isNeeded = post.topM - post.beam.to.y > BATTER.tallM || isPressed(bent, side);
    const isWanted = onlySide === undefined ? isNeeded : side === onlySide;
    const beam = isWanted && bent.owns(post.beam) && post.beam.ends[1].kind === 'footer' && batterOf(bent, side);
    if (!beam) continue;
    bent.beams.push(beam);
    const batter = { ...postOf(beam), untiedM: BATTER.untiedM };
    bent.batters[side] = batter;
    const levelsM = storeysOf(post, batter).map(levelOf);
    for (const [index, heightM] of levelsM.entries()) {
      addLevel(bent, [post, batter], heightM, TIMBERS.tie);
      addDiagonal(bent, [post, batter], heightM, levelsM[index + 1] ?? -Infinity, TIMBERS.lacing);
    }
  }
}

/**
 * Ribbons back to the bent before, with diagonals that climb from bay to bay. Their pattern is counted from the bay's
 * place in the park, so that it does not depend on any other bent. A stiff bay has one at every storey.
 */
export function braceAlong(bent: Bent, before: Bent, isStiff: boolean): void {
  const [here, there] = [bent.at.place, before.at.place];
  const axis = Math.abs(here.x - there.x) > Math.abs(here.z - there.z) ? 'x' : 'z';
  const bay = Math.floor(((here[axis] + there[axis]) / 2 - BAYS.fromM) / BAYS.usualM);
  const hasDiagonal = (storey: number): boolean => isStiff || (bay - storey) % SWAY_EVERY === 0;
  const lace = (own: Post, other: Post): void => {
    const pair = here[axis] > there[axis] ? [own, other] : [other, own];
    const storeys = storeysOf(own, other);
    for (const [index, storey] of storeys.entries()) {
      const heightM = levelOf(storey);
      addLevel(bent, pair, heightM, TIMBERS.ribbon);
      if (hasDiagonal(storey))
        addDiagonal(bent, pair, levelOf(storeys[index - 1] ?? storey + 1), heightM, TIMBERS.sway);
      if (index === storeys.length - 1 && hasDiagonal(storey - 1))
        addDiagonal(bent, pair, heightM, levelOf(storey - 1), TIMBERS.sway);
    }
  };
  const isCrossed = areCrossed(bent.feet(), before.feet());
  for (const [side, post] of bent.posts.entries()) {
    const otherSide = isCrossed ? 1 - side : side;
    const [other, batter, otherBatter] = [before.posts[otherSide], bent.batters[side], before.batters[otherSide]];
    // Posts that belong to other bents have ribbons already.
    if (post.beam === other.beam || !(bent.owns(post.beam) || before.owns(other.beam))) continue;
    lace(post, other);
    if (batter && otherBatter) lace(batter, otherBatter);
  }
}

/** Where no ribbon holds a batter brace along the track, it is tied to the post of a bent near it. */
export function stayBatters(bent: Bent, near: readonly Bent[]): void {
  const ribbons = [bent, ...near].flatMap(({ beams }) => beams.filter(({ size }) => size === TIMBERS.ribbon.size));
  const along = bent.outwards(0).cross(UP);
  const holds = (from: Vector3, to: Vector3): boolean =>
    Math.abs(along.dot(to) - along.dot(from)) > HOLDING_SHARE * planM(from, to);
  for (const batter of bent.batters.filter((each) => each !== undefined)) {
    const own = ribbons.filter(({ ends }) => ends.some((end) => end.kind === 'onBeam' && end.beam === batter.beam));
    for (const storey of storeysOf(batter)) {
      const heightM = levelOf(storey);
      if (own.some(({ from, to }) => Math.abs(from.y - heightM) < STOREY.aboveFootM && holds(from, to))) continue;
      const { place } = bent.nodeAt(batter, heightM);
      const posts = near
        .flatMap((other) => other.posts)
        .filter((post) => holds(place, post.beam.to) && storeysOf(post).includes(storey));
      const nearestFirst = sort(posts, ({ beam }) => planM(beam.to, place));
      firstOf(nearestFirst, (post) => addLevel(bent, [batter, post], heightM, TIMBERS.lacing));
    }
  }
}
