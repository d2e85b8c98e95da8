// The parts of a recording, told apart without knowing which way the phone points.
import { Vector3 } from 'three';
import {
  blocksIn,
  COARSE_HZ,
  type IndexRange,
  isMeasured,
  meanOf,
  quantileOf,
  restingSizeOf,
  runsWhere,
  smoothed,
} from '../../analysis';
import { clamp, GRAVITY_MPS2 } from '../../core';
import { isRoll, turnsIn, walksIn } from './handling';

/** The train stands, or runs straight at an even speed: the phone feels gravity alone. */
export interface SteadyPeriod extends IndexRange {
  forceG: Vector3;
}

export interface Phases {
  /** The mean force in each interval of 1 / `COARSE_HZ` seconds. Every range here counts these blocks. */
  blocks: Vector3[];
  /** The size of the force at rest, as the sensor reads it. */
  restingG: number;
  steady: SteadyPeriod[];
  /** From the first strong force to the last. Null if there is none. */
  strongForces: IndexRange | null;
  /** Where the phone is walked about or turned by hand, before and after that. */
  handling: IndexRange[];
  /** Where the strong forces point. Track is banked to put them along the spine, so this is near the rider's up. */
  strongDirection: Vector3 | null;
}

const SHORTEST_STEADY_S = 1;
const STEADY_WITHIN_G = 0.035;
const MOST_STRAYING_G = 0.12;
/** In a noisy recording, steady is within this many times the noise of its quiet parts. */
const NOISE_MARGIN = 3.3;
/** The shortest of these windows that suppresses the noise is used. */
const SMOOTHINGS_S = [0.5, 0.9, 1.5];
/** A chain lift reads the same size of force as the station does, as far as an offset in the sensor allows. */
const GRAVITY_WITHIN = 0.2;

/** A knock is over in this time, and leaves the train at the speed that it had. */
const KNOCK = { longestS: 2.5, speedChangeMps: 0.7 };

/** A hand cannot keep up this much more than gravity for a second, or take this much away. */
const STRONG = { windowS: 1.1, aboveG: 0.25, belowG: 0.6, shortestS: 0.6 };
/** Strong force that is this brief, and has a rest between it and the ride, is the phone being put away or taken out. */
const FUMBLE = { longestS: 2, restS: 2, mostAboveG: 1.2 };
/** Rough track and a slow last roll feel like handling, for up to this long after the strong forces, or before them. */
const SETTLING_S = 8;
const LONGEST_ROLL_S = 20;
const HEAVY_FROM_G = 0.6;

/** A lift is steeper than this. */
export const LEVEL_DEG = 12;
export const SHORTEST_WAIT_S = 2;

export const steadyBefore = ({ steady, strongForces }: Phases): SteadyPeriod[] =>
  steady.filter(({ from }) => !strongForces || from < strongForces.from);

export const steadyAfter = ({ steady, strongForces }: Phases): SteadyPeriod[] =>
  steady.filter(({ to }) => strongForces && to > strongForces.to);

export const isHandledIn = ({ handling }: Phases, { from, to }: IndexRange): boolean =>
  handling.some((each) => each.from < to && from < each.to);

export const secondsOf = ({ from, to }: IndexRange): number => (to - from) / COARSE_HZ;

/** The forces smoothed as far as their noise needs, and how far they may then stray and still be steady. */
function denoised(blocks: Vector3[], [windowS, ...longerS] = SMOOTHINGS_S): { smooth: Vector3[]; withinG: number } {
  const smooth = smoothed(blocks, windowS);
  const changesG = smooth.map((force, block) => force.distanceTo(smooth[Math.max(0, block - blocksIn(windowS))]));
  const withinG = clamp(NOISE_MARGIN * quantileOf(changesG, 0.15), STEADY_WITHIN_G, MOST_STRAYING_G);
  return withinG > 1.5 * STEADY_WITHIN_G && longerS.length > 0 ? denoised(blocks, longerS) : { smooth, withinG };
}

function steadyRuns(blocks: Vector3[]): IndexRange[] {
  const { smooth, withinG } = denoised(blocks);
  const runs: IndexRange[] = [];
  for (let from = 0; from < blocks.length; ) {
    const mean = smooth[from].clone();
    let to = from + 1;
    for (; to < blocks.length && smooth[to].distanceTo(mean) < withinG; to++)
      mean.lerp(smooth[to], 1 / (to - from + 1));
    const isLongEnough = to - from >= blocksIn(SHORTEST_STEADY_S);
    if (isLongEnough) runs.push({ from, to });
    from = isLongEnough ? to : from + 1;
  }
  return runs;
}

function joinedOverKnocks(blocks: Vector3[], stretches: SteadyPeriod[]): SteadyPeriod[] {
  const joined: SteadyPeriod[] = [];
  for (const next of stretches) {
    const last = joined.at(-1);
    if (last && last.forceG.distanceTo(next.forceG) < STEADY_WITHIN_G) {
      const betweenS = secondsOf({ from: last.to, to: next.from });
      const pushG = meanOf(blocks, last.to, next.from).distanceTo(last.forceG);
      const isSeen = blocks.slice(last.to, next.from).every(isMeasured);
      if (isSeen && betweenS <= KNOCK.longestS && pushG * GRAVITY_MPS2 * betweenS < KNOCK.speedChangeMps) {
        last.forceG.lerp(next.forceG, secondsOf(next) / (secondsOf(last) + secondsOf(next)));
        last.to = next.to;
        continue;
      }
    }
    joined.push(next);
  }
  return joined;
}

/** The line along which the force varies most, by power iteration from the mean of the strong forces. */
function strongDirectionOf(forces: Vector3[], restingG: number): Vector3 | null {
  const strong = forces.filter((force) => force.length() > restingG + HEAVY_FROM_G);
  if (strong.length < blocksIn(1)) return null;
  const mean = meanOf(forces);
  const spread = forces.map((force) => force.clone().sub(mean));
  const pressing = meanOf(strong).normalize();
  let direction = pressing;
  for (let turn = 0; turn < 8; turn++) {
    const pulled = new Vector3();
    for (const offset of spread) pulled.addScaledVector(offset, offset.dot(direction));
    direction = pulled.normalize();
  }
  // On a ride that is little but a launch and a brake, the force varies most along the track.
  return direction.dot(pressing) > Math.SQRT1_2 ? direction : null;
}

function strongForcesOf(
  bouts: IndexRange[],
  rests: IndexRange[],
  isBeyondHand: (spell: IndexRange) => boolean,
): IndexRange | null {
  const spells: (IndexRange & { strongS: number })[] = [];
  for (const bout of bouts) {
    const last = spells.at(-1);
    if (last && !rests.some(({ from }) => from >= last.to && from < bout.from)) {
      last.to = bout.to;
      last.strongS += secondsOf(bout);
    } else spells.push({ ...bout, strongS: secondsOf(bout) });
  }
  const lasting = spells.filter((spell) => spell.strongS > FUMBLE.longestS || isBeyondHand(spell));
  const ridden = lasting.length > 0 ? lasting : spells;
  return ridden.length > 0 ? { from: ridden[0].from, to: ridden[ridden.length - 1].to } : null;
}

function handlingOf(
  blocks: Vector3[],
  steady: SteadyPeriod[],
  strongForces: IndexRange | null,
  restingG: number,
): IndexRange[] {
  const moveAround = ({ from, to }: IndexRange): IndexRange => ({
    from: steady.findLast((each) => each.from <= from)?.to ?? 0,
    to: steady.find((each) => each.to >= to)?.from ?? blocks.length,
  });
  const isRolling = (turn: IndexRange): boolean => {
    const move = moveAround(turn);
    return secondsOf(move) < LONGEST_ROLL_S && isRoll(blocks, move);
  };
  const signs = [...walksIn(blocks), ...turnsIn(blocks, restingG).filter((turn) => !isRolling(turn))];
  signs.sort((a, b) => a.from - b.from);
  if (!strongForces) return signs;
  const calm = moveAround(strongForces);
  const first = Math.max(calm.from, strongForces.from - blocksIn(SETTLING_S));
  const last = Math.min(calm.to, strongForces.to + blocksIn(SETTLING_S));
  return [
    ...signs.filter(({ from }) => from < first).map(({ from, to }) => ({ from, to: Math.min(to, first) })),
    ...signs.filter(({ to }) => to > last).map(({ from, to }) => ({ from: Math.max(from, last), to })),
  ];
}

/** `blocks` are in g. */
export function phasesOf(blocks: Vector3[]): Phases {
  const restingG = restingSizeOf(blocks);
  const sustained = smoothed(blocks, STRONG.windowS);
  // The size of a mean falls while a phone is turned over, and the mean of the sizes does not.
  const sizes = smoothed(
    blocks.map((force) => new Vector3(force.length())),
    STRONG.windowS,
  );
  const isStrong = (block: number): boolean =>
    sustained[block].length() > restingG + STRONG.aboveG || sizes[block].x < restingG - STRONG.belowG;
  const bouts = runsWhere(blocks.length, isStrong).filter((bout) => secondsOf(bout) >= STRONG.shortestS);
  const stretches = steadyRuns(blocks)
    .map((run) => ({ ...run, forceG: meanOf(blocks, run.from, run.to) }))
    .filter(({ forceG }) => Math.abs(forceG.length() / restingG - 1) < GRAVITY_WITHIN);
  const steady = joinedOverKnocks(blocks, stretches);
  const rests = steady.filter((each) => secondsOf(each) >= FUMBLE.restS);
  const strongForces = strongForcesOf(bouts, rests, ({ from, to }) =>
    sustained.slice(from, to).some((force) => force.length() > restingG + FUMBLE.mostAboveG),
  );
  return {
    blocks,
    restingG,
    steady,
    strongForces,
    handling: handlingOf(blocks, steady, strongForces, restingG),
    strongDirection:
      strongForces &&
      strongDirectionOf(sustained.slice(strongForces.from, strongForces.to).filter(isMeasured), restingG),
  };
}
