// The train at rest on level track: what the phone reads there, and how long it waits at either end.
import type { Vector3 } from 'three';
import { toDegrees } from '../units';
import type { Period } from './options';
import { type Phases, type Steady, secondsOf } from './phases';
import { COARSE_HZ } from './signal';

/** Stretches whose forces agree as closely as this are the same piece of level track, or as good as. */
const SAME_DEG = 2;
/** A lift is steeper than this. */
export const LEVEL_DEG = 12;
/** The strong forces of a ride may lean nearly this far from up, which a lift leans further. */
const LEAN_SPREAD_DEG = 20;
/** A stretch of this length counts half as much as an endless one, so that a long lift cannot outvote a short wait. */
const HALF_WEIGHT_S = 4;
/** The phone may shift during the ride, so the wait before it says more than the wait after. */
const BEFORE_WEIGHT = 2.5;

/** A phone that has shifted further than this has been taken out. */
const SHIFTED_DEG = 35;
/** No train runs dead level for so long. */
const SURE_WAIT_S = 30;
const SHORTEST_WAIT_S = 2;
const KEPT_OF_WAIT_S = 2;
/** Fidgeting breaks a wait briefly and slightly. So does a gentle start or stop, but into fewer pieces. */
const FIDGET = { longestS: 1, largestG: 0.12, fewestPieces: 5 };

export const degreesBetween = (one: Vector3, other: Vector3): number => toDegrees(one.angleTo(other));

const totalS = (stretches: Steady[]): number => stretches.reduce((sum, each) => sum + secondsOf(each), 0);

const longestOf = (stretches: Steady[]): Steady | undefined =>
  stretches.toSorted((a, b) => secondsOf(b) - secondsOf(a))[0];

export const steadyBefore = ({ steady, action }: Phases): Steady[] =>
  steady.filter(({ from }) => !action || from < action.from);

export const steadyAfter = ({ steady, action }: Phases): Steady[] =>
  steady.filter(({ to }) => action && to > action.to);

/** The steady stretch that is most surely level. Null if the phone is never steady. */
export function stationOf(phases: Phases): Steady | null {
  const { heavy } = phases;
  const [before, after] = [steadyBefore(phases), steadyAfter(phases)];
  const leanDeg = ({ forceG }: Steady): number => (heavy ? degreesBetween(forceG, heavy) : 0);
  const candidates = [...before, ...after];
  const leastLeanDeg = Math.min(...candidates.map(leanDeg));
  const likelihoodOf = (each: Steady): number => Math.exp(-(((leanDeg(each) - leastLeanDeg) / LEAN_SPREAD_DEG) ** 2));
  const agreeing = (stretches: Steady[], { forceG }: Steady): Steady[] =>
    stretches.filter((other) => degreesBetween(other.forceG, forceG) < SAME_DEG);
  const weightOf = (stretches: Steady[]): number => 1 - 1 / (1 + (totalS(stretches) / HALF_WEIGHT_S) ** 2);
  const [best] = candidates
    .map((each) => ({
      each,
      support:
        likelihoodOf(each) * (BEFORE_WEIGHT * weightOf(agreeing(before, each)) + weightOf(agreeing(after, each))),
    }))
    .sort((a, b) => b.support - a.support);
  return best ? (longestOf(agreeing(candidates, best.each)) ?? best.each) : null;
}

const waitsAmong = (stretches: Steady[], restG: Vector3, withinDeg: number): Steady[] =>
  stretches.filter((each) => secondsOf(each) >= SHORTEST_WAIT_S && degreesBetween(each.forceG, restG) < withinDeg);

/** How far the phone has turned on the rider by the end of the ride; 0 if there is no telling. */
export function shiftDegOf(phases: Phases, restG: Vector3): number {
  const shiftAmong = (stretches: Steady[]): number => {
    const anglesDeg = waitsAmong(stretches, restG, SHIFTED_DEG).map(({ forceG }) => degreesBetween(forceG, restG));
    return anglesDeg.length > 0 ? Math.min(...anglesDeg) : 0;
  };
  return shiftAmong(steadyAfter(phases));
}

function joinedOverFidgets(stretches: Steady[]): Steady[] {
  const groups: Steady[][] = [];
  for (const [index, next] of stretches.entries()) {
    const last = stretches[index - 1];
    const followsOn =
      last &&
      secondsOf({ from: last.to, to: next.from }) <= FIDGET.longestS &&
      last.forceG.distanceTo(next.forceG) < FIDGET.largestG;
    if (followsOn) groups[groups.length - 1].push(next);
    else groups.push([next]);
  }
  return groups.flatMap((pieces) =>
    pieces.length < FIDGET.fewestPieces ? pieces : { ...pieces[0], to: pieces[pieces.length - 1].to },
  );
}

/** Of waits listed from the ride outwards: the first that is beyond doubt, or else the outermost. */
const waitAmong = (outwards: Steady[]): Steady | undefined =>
  outwards.find((each) => secondsOf(each) >= SURE_WAIT_S) ?? outwards.at(-1);

/** From just before the train leaves until just after it is back. `departure` is the block of the lift or launch. */
export function withoutWaiting(phases: Phases, restG: Vector3, departure: number, durationS: number): Period {
  if (!phases.action) return { startS: 0, endS: durationS };
  const wholeWaitsAmong = (stretches: Steady[], withinDeg: number): Steady[] => {
    const level = stretches.filter(({ forceG }) => degreesBetween(forceG, restG) < withinDeg);
    return waitsAmong(joinedOverFidgets(level), restG, withinDeg);
  };
  const before = wholeWaitsAmong(steadyBefore(phases), LEVEL_DEG).filter(({ from }) => from < departure);
  const first = waitAmong(before.toReversed());
  const last = waitAmong(wholeWaitsAmong(steadyAfter(phases), SHIFTED_DEG));
  return {
    startS: first ? first.to / COARSE_HZ - KEPT_OF_WAIT_S : 0,
    endS: last ? last.from / COARSE_HZ + KEPT_OF_WAIT_S : durationS,
  };
}
