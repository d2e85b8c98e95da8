// Which way the train goes, from the first thing that pushes the rider in the back.
import type { Vector3 } from 'three';
import { type Phases, type Steady, secondsOf } from './phases';
import { blocksIn, meanOf, type Run, runsWhere, smoothed } from './signal';
import { degreesBetween, LEVEL_DEG, steadyBefore } from './station';

export interface Heading extends Run {
  /** Of unit length, and square to up. */
  forward: Vector3;
  evidence: 'lift' | 'launch' | 'brakes';
}

const LIFT = { shortestS: 2, steepestDeg: 100, /** From its top to the first strong force. */ longestCrestS: 40 };
/** Track tips a rider more slowly than this, and a hand turns a phone faster. */
const HANDLED = { withinS: 2.5, degreesInHalfSecond: 35 };
const PUSH = { leastG: 0.25, shortestS: 0.8, /** On level track, up still reads about 1 g. */ levelWithinG: 0.3 };
/** A launch is the first strong force, or close on it. */
const LAUNCH_WITHIN_S = 4;
/** The ends of a push may lie on curved track. */
const PUSH_END_SHARE = 0.15;

export const across = (forceG: Vector3, up: Vector3): Vector3 => forceG.clone().projectOnPlane(up);

function wasHandledNear(smooth: Vector3[], edge: number): boolean {
  const [reach, lag] = [blocksIn(HANDLED.withinS), blocksIn(0.5)];
  const near = smooth.slice(Math.max(0, edge - reach), edge + reach);
  return near.slice(lag).some((force, index) => degreesBetween(force, near[index]) > HANDLED.degreesInHalfSecond);
}

/** Gravity leans forward on a lift. A holding brake leans it back, but for less long. */
export function liftOf(phases: Phases, up: Vector3): Steady | null {
  const { action, blocks } = phases;
  if (!action) return null;
  const smooth = smoothed(blocks, 0.5);
  const before = steadyBefore(phases);
  const isLevel = ({ forceG }: Steady): boolean => degreesBetween(forceG, up) < LEVEL_DEG;
  const isLift = (stretch: Steady): boolean =>
    !isLevel(stretch) &&
    degreesBetween(stretch.forceG, up) < LIFT.steepestDeg &&
    secondsOf(stretch) >= LIFT.shortestS &&
    action.from - stretch.to < blocksIn(LIFT.longestCrestS) &&
    !wasHandledNear(smooth, stretch.to);
  const climbOf = (stretch: Steady): number => secondsOf(stretch) * across(stretch.forceG, up).length();
  return before.filter(isLift).sort((a, b) => climbOf(b) - climbOf(a))[0] ?? null;
}

/** Stretches of level track on which something pushes the rider along it, or across it. */
function pushesOf({ blocks }: Phases, up: Vector3): (Run & { pushG: Vector3 })[] {
  const smooth = smoothed(blocks, 0.3);
  const isPushed = (block: number): boolean =>
    Math.abs(smooth[block].dot(up) - 1) < PUSH.levelWithinG && across(smooth[block], up).length() > PUSH.leastG;
  return runsWhere(blocks.length, isPushed)
    .filter((run) => secondsOf(run) >= PUSH.shortestS)
    .map(({ from, to }) => {
      const end = Math.floor(PUSH_END_SHARE * (to - from));
      return { from, to, pushG: across(meanOf(blocks, from + end, to - end), up) };
    })
    .filter(({ pushG }) => pushG.length() > PUSH.leastG);
}

/** Null if nothing shows it. */
export function headingOf(phases: Phases, up: Vector3): Heading | null {
  const { action } = phases;
  if (!action) return null;
  const lift = liftOf(phases, up);
  if (lift) return { ...lift, forward: across(lift.forceG, up).normalize(), evidence: 'lift' };
  const reach = blocksIn(LAUNCH_WITHIN_S);
  const pushes = pushesOf(phases, up);
  const launch = pushes.find(({ from, to }) => to > action.from - reach && from <= action.from + blocksIn(0.5));
  if (launch) return { ...launch, forward: launch.pushG.normalize(), evidence: 'launch' };
  const brakes = pushes.findLast(({ from, to }) => from < action.to + reach && to > action.to - reach);
  return brakes ? { ...brakes, forward: brakes.pushG.normalize().negate(), evidence: 'brakes' } : null;
}
