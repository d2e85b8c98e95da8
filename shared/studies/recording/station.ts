// The train at rest on level track, and what the phone reads there.
import { sum } from 'd3-array';
import type { Vector3 } from 'three';
import { blocksIn, meanOf, smoothed } from '../../analysis';
import { degreesBetween } from './handling';
import { departureFrom } from './heading';
import {
  isHandledIn,
  LEVEL_DEG,
  type Phases,
  SHORTEST_WAIT_S,
  type SteadyPeriod,
  secondsOf,
  steadyAfter,
  steadyBefore,
} from './phases';

/** Stretches whose forces agree as closely as this are the same piece of level track, or as good as. */
const SAME_DEG = 2;
/** The strong forces of a ride may point nearly this far from up. The force on a lift is further from them still. */
const LEAN_SPREAD_DEG = 20;
/** A stretch of this length counts half as much as an endless one, so that a long lift cannot outvote a short wait. */
const HALF_WEIGHT_S = 4;
/** The phone may shift during the ride, so the wait before it says more than the wait after. */
const BEFORE_WEIGHT = 2.5;
/** What a stretch counts for if the phone is handled between it and the ride, as after a wait in the queue. */
const HANDLED_WEIGHT = 0.3;
/** What it counts for if no lift or launch follows it. This keeps a smooth lift from being taken for the station. */
const NO_DEPARTURE_WEIGHT = 0.35;
/** Only so many of the likeliest stretches are tried for a departure. */
const MOST_TRIED = 30;

/** A phone that has shifted further than this has been taken out. */
export const SHIFTED_DEG = 35;

/** A phone that has turned this far puts a third of the force on the wrong axis. */
const LARGE_TURN_DEG = 20;
/** The first and last `lengthS` of force that is this far above gravity show which way is up as the ride begins and ends. */
const PRESSING = { lengthS: 4, aboveG: 0.4 };
/** A wait after the ride that is as near as this to one before it shows that the phone stayed put. */
const UNMOVED_DEG = 8;

const totalS = (stretches: SteadyPeriod[]): number => sum(stretches, secondsOf);

const longestOf = (stretches: SteadyPeriod[]): SteadyPeriod | undefined =>
  stretches.toSorted((a, b) => secondsOf(b) - secondsOf(a))[0];

function isSeated(phases: Phases, { from, to }: SteadyPeriod): boolean {
  const { strongForces } = phases;
  return (
    !strongForces ||
    !isHandledIn(phases, { from: Math.min(to, strongForces.to), to: Math.max(from, strongForces.from) })
  );
}

/** The steady stretch that is most surely level. Null if the phone is never steady. */
export function stationOf(phases: Phases): SteadyPeriod | null {
  const { strongDirection } = phases;
  const [before, after] = [steadyBefore(phases), steadyAfter(phases)];
  const leanDeg = ({ forceG }: SteadyPeriod): number => (strongDirection ? degreesBetween(forceG, strongDirection) : 0);
  const candidates = [...before, ...after];
  const seated = new Set(candidates.filter((each) => isSeated(phases, each)));
  const leastLeanDeg = Math.min(...candidates.map(leanDeg));
  const likelihoodOf = (each: SteadyPeriod): number =>
    Math.exp(-(((leanDeg(each) - leastLeanDeg) / LEAN_SPREAD_DEG) ** 2));
  const agreeing = (stretches: SteadyPeriod[], { forceG }: SteadyPeriod): SteadyPeriod[] =>
    stretches.filter((other) => degreesBetween(other.forceG, forceG) < SAME_DEG);
  const weightOf = (stretches: SteadyPeriod[]): number =>
    (1 - 1 / (1 + (totalS(stretches) / HALF_WEIGHT_S) ** 2)) *
    (stretches.some((each) => seated.has(each)) ? 1 : HANDLED_WEIGHT);
  const supportOf = (each: SteadyPeriod): number =>
    likelihoodOf(each) * (BEFORE_WEIGHT * weightOf(agreeing(before, each)) + weightOf(agreeing(after, each)));
  const isLeft = ({ forceG }: SteadyPeriod): boolean => {
    const departure = departureFrom(phases, forceG.clone().normalize());
    const last =
      departure &&
      before.findLast(({ from, forceG: restG }) => from < departure.from && degreesBetween(restG, forceG) < LEVEL_DEG);
    return Boolean(last && !isHandledIn(phases, { from: last.to, to: departure.from }));
  };
  const ranked = (weigh: (each: SteadyPeriod) => number, stretches: SteadyPeriod[]): SteadyPeriod[] =>
    stretches
      .map((each) => ({ each, weight: weigh(each) }))
      .sort((a, b) => b.weight - a.weight)
      .map(({ each }) => each);
  const likeliest = ranked(supportOf, candidates).slice(0, MOST_TRIED);
  const [best] = ranked((each) => supportOf(each) * (isLeft(each) ? 1 : NO_DEPARTURE_WEIGHT), likeliest);
  if (!best) return null;
  const same = agreeing(candidates, best);
  return longestOf(same.filter((each) => seated.has(each))) ?? longestOf(same) ?? best;
}

const waitsAmong = (stretches: SteadyPeriod[], restG: Vector3, withinDeg: number): SteadyPeriod[] =>
  stretches.filter((each) => secondsOf(each) >= SHORTEST_WAIT_S && degreesBetween(each.forceG, restG) < withinDeg);

/** How far the phone has turned on the rider by the end of the ride; 0 if there is no telling. */
export function shiftDegOf(phases: Phases, restG: Vector3): number {
  const shiftAmong = (stretches: SteadyPeriod[]): number => {
    const anglesDeg = waitsAmong(stretches, restG, SHIFTED_DEG).map(({ forceG }) => degreesBetween(forceG, restG));
    return anglesDeg.length > 0 ? Math.min(...anglesDeg) : 0;
  };
  return shiftAmong(steadyAfter(phases));
}

/**
 * The angle between the waits before and after the ride, if it is large and the ride's own strong forces turn with it,
 * which they do not when the phone is taken out afterwards. Otherwise 0.
 */
export function largeTurnDegOf(phases: Phases): number {
  const { strongForces, blocks, restingG } = phases;
  if (!strongForces) return 0;
  const pressing = smoothed(blocks.slice(strongForces.from, strongForces.to), 1).filter(
    (force) => force.length() > restingG + PRESSING.aboveG,
  );
  const [before, after] = [steadyBefore(phases), steadyAfter(phases)].map((stretches) =>
    stretches
      .filter((each) => secondsOf(each) >= SHORTEST_WAIT_S && isSeated(phases, each))
      .map(({ forceG }) => forceG),
  );
  if (pressing.length === 0 || before.length === 0 || after.length === 0) return 0;
  if (before.some((one) => after.some((other) => degreesBetween(one, other) < UNMOVED_DEG))) return 0;
  const count = blocksIn(PRESSING.lengthS);
  const [early, late] = [meanOf(pressing.slice(0, count)), meanOf(pressing.slice(-count))];
  const nearest = (restsG: Vector3[], forceG: Vector3): Vector3 =>
    restsG.toSorted((a, b) => a.angleTo(forceG) - b.angleTo(forceG))[0];
  const [firstG, lastG] = [nearest(before, early), nearest(after, late)];
  const turnDeg = degreesBetween(firstG, lastG);
  const isFollowed = early.angleTo(firstG) < early.angleTo(lastG) && late.angleTo(lastG) < late.angleTo(firstG) / 2;
  return isFollowed && turnDeg >= LARGE_TURN_DEG ? turnDeg : 0;
}
