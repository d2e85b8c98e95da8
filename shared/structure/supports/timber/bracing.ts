// What stiffens a bent: chords and diagonals across it, batter braces beside it, and ribbons to the next.
import { Frame, frameAt } from '../../../geometry';
import type { Beam } from '../support';
import { areCrossed, type Bent, type Post, postOf } from './Bent';
import { levelOf, STOREY, storeysOf } from './storeys';
import { TIMBERS, type Timber } from './timbers';

/** A flatter diagonal would stiffen nothing. */
const LEAST_RISE_M = 0.9;
/** Below its cap, where a portal has its own chord if other track is in the way of the first storey's. */
const PORTAL_CHORD_M = 1.2;
const BATTER = {
  /** A bent that is taller than this is braced on both sides, against the wind. */
  tallM: 9,
  /** On a turn, it is braced on the outside. */
  turnM: 3.5,
  turnRadiusM: 90,
  bankSine: 0.25,
  /** How far out it stands for each metre of height, in the order in which they are tried. */
  leans: [0.3, 0.18, 0.45],
  /** Where it meets the post, as a share of the post's height. */
  reaches: [1, 0.6],
};
/** One bay in so many has a diagonal at each storey, one bay farther on than at the storey below. */
const SWAY_EVERY = 3;

const addLevel = (bent: Bent, [one, other]: Post[], heightM: number, timber: Timber): Beam | null =>
  bent.add(bent.nodeAt(one, heightM), bent.nodeAt(other, heightM), timber);

/** From one post down to the other, between two heights or as near them as the posts reach. */
function addDiagonal(bent: Bent, [upper, lower]: Post[], topM: number, bottomM: number, timber: Timber): Beam | null {
  const [from, to] = [
    bent.nodeAt(upper, Math.min(topM, upper.topM)),
    bent.nodeAt(lower, Math.max(bottomM, lower.bottomM)),
  ];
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
    for (const lean of topM - foot.y > BATTER.turnM ? BATTER.leans : []) {
      const outM = Math.max(1, lean * (topM - foot.y));
      const above = foot.clone().addScaledVector(bent.outwards(side), outM);
      const batter = bent.clearLeg(bent.nodeAt(post, topM), above, TIMBERS.batter);
      if (batter) return batter;
    }
  }
  return null;
}

/** Raking legs, tied back to their posts at each storey. With `onlySide`, there is one, on that side. */
export function addBatters(bent: Bent, onlySide?: number): void {
  for (const [side, post] of bent.posts.entries()) {
    const isNeeded = post.topM - post.beam.to.y > BATTER.tallM || isPressed(bent, side);
    const isWanted = onlySide === undefined ? isNeeded : side === onlySide;
    const beam = isWanted && bent.owns(post.beam) && post.beam.ends[1].kind === 'footer' && batterOf(bent, side);
    if (!beam) continue;
    bent.beams.push(beam);
    // Just under its head it is too close to the post to need a tie.
    const batter = { ...postOf(beam), topM: beam.from.y - LEAST_RISE_M };
    bent.batters[side] = batter;
    for (const storey of storeysOf(post, batter)) addLevel(bent, [post, batter], levelOf(storey), TIMBERS.chord);
  }
}

/**
 * Ribbons at each storey back to the bent before, with diagonals that climb from bay to bay. Their pattern is counted
 * from the bay's place in the park, so that it does not depend on any other bent. A stiff bay has one at every storey.
 */
export function braceAlong(bent: Bent, before: Bent, isStiff: boolean): void {
  const [here, there] = [bent.at.place, before.at.place];
  const axis = Math.abs(here.x - there.x) > Math.abs(here.z - there.z) ? 'x' : 'z';
  const bay = Math.floor((here[axis] + there[axis]) / 2 / STOREY.heightM);
  const isCrossed = areCrossed(bent.feet(), before.feet());
  for (const [side, post] of bent.posts.entries()) {
    const otherSide = isCrossed ? 1 - side : side;
    const other = before.posts[otherSide];
    // Posts that belong to other bents have ribbons already.
    if (post.beam === other.beam || !(bent.owns(post.beam) || before.owns(other.beam))) continue;
    const pair = here[axis] > there[axis] ? [post, other] : [other, post];
    const storeys = storeysOf(post, other);
    for (const [index, storey] of storeys.entries()) {
      addLevel(bent, pair, levelOf(storey), TIMBERS.ribbon);
      if (!isStiff && (bay - storey) % SWAY_EVERY !== 0) continue;
      addDiagonal(bent, pair, index > 0 ? levelOf(storeys[index - 1]) : Infinity, levelOf(storey), TIMBERS.sway);
    }
    const [batter, otherBatter] = [bent.batters[side], before.batters[otherSide]];
    if (!batter || !otherBatter) continue;
    for (const storey of storeysOf(batter, otherBatter))
      addLevel(bent, [batter, otherBatter], levelOf(storey), TIMBERS.ribbon);
  }
}
