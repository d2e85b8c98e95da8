// Which way the train goes, from the first thing that pushes the rider in the back.
import type { Vector3 } from 'three';
import { blocksIn, type IndexRange, meanOf, runsWhere, smoothed } from '../../analysis';
import { degreesBetween } from './handling';
import {
  isHandledIn,
  LEVEL_DEG,
  type Phases,
  SHORTEST_WAIT_S,
  type SteadyPeriod,
  secondsOf,
  steadyBefore,
} from './phases';

export interface Heading extends IndexRange {
  /** Of unit length, and square to up. */
  forward: Vector3;
  evidence: 'lift' | 'launch' | 'brakes';
}

const LIFT = { shortestS: 2, steepestDeg: 100, /** From its top to the first strong force. */ longestCrestS: 40 };
/** Most holding brakes let go within the first of these, and all within the second. */
const HOLD_S = { usual: 6, longest: 12 };
/** A holding brake leans gravity back from the lift's direction by more than this. */
const OPPOSITE_DEG = 150;
/** A push adds to gravity, so the whole force grows by this share or more. On a slope it does not. */
const GROWTH = { least: 0.025, sureLaunch: 0.1 };
const PUSH = { leastG: 0.25, shortestS: 0.8, /** On level track, up still reads about 1 g. */ levelWithinG: 0.3 };
const LONGEST_PUSH_S = 15;
/** A slope that ends this soon before the phone is handled was no lift. */
const HANDLED_WITHIN_S = 2.5;
/** A launch is the first strong force, or comes this soon before it. */
const LAUNCH_WITHIN_S = 4;
/** The ends of a push may lie on curved track. */
const PUSH_END_SHARE = 0.15;

export const across = (forceG: Vector3, up: Vector3): Vector3 => forceG.clone().projectOnPlane(up);

/** Stretches of level track in `within` on which something pushes the rider along it, or across it. */
function pushesIn({ blocks }: Phases, up: Vector3, within: IndexRange): (IndexRange & { pushG: Vector3 })[] {
  const first = Math.max(0, within.from);
  const smooth = smoothed(blocks.slice(first, within.to), 0.3);
  const isPushed = (block: number): boolean =>
    Math.abs(smooth[block].dot(up) - 1) < PUSH.levelWithinG && across(smooth[block], up).length() > PUSH.leastG;
  return runsWhere(smooth.length, isPushed)
    .filter((run) => secondsOf(run) >= PUSH.shortestS)
    .map((run) => {
      const [from, to] = [first + run.from, first + run.to];
      const end = Math.floor(PUSH_END_SHARE * (to - from));
      return { from, to, pushG: across(meanOf(blocks, from + end, to - end), up) };
    })
    .filter(({ pushG }) => pushG.length() > PUSH.leastG);
}

const around = (block: number): IndexRange => ({
  from: block - blocksIn(LONGEST_PUSH_S),
  to: block + blocksIn(LONGEST_PUSH_S),
});

function launchOf(phases: Phases, up: Vector3, growth = GROWTH.least): Heading | null {
  const { strongForces, blocks, restingG } = phases;
  if (!strongForces) return null;
  const launch = pushesIn(phases, up, around(strongForces.from)).find(
    ({ from, to }) =>
      to > strongForces.from - blocksIn(LAUNCH_WITHIN_S) &&
      from <= strongForces.from + blocksIn(0.5) &&
      meanOf(blocks, from, to).length() > (1 + growth) * restingG,
  );
  return launch ? { ...launch, forward: launch.pushG.normalize(), evidence: 'launch' } : null;
}

/**
 * Gravity leans forward on a lift. A holding brake leans it back, but for less long. It leans any way in the queue,
 * which is told by the wait on level track that follows it, and by what sets out from there.
 */
export function liftOf(phases: Phases, up: Vector3): SteadyPeriod | null {
  const { strongForces } = phases;
  if (!strongForces) return null;
  const near = steadyBefore(phases).filter(({ to }) => strongForces.from - to < blocksIn(LIFT.longestCrestS));
  const isLevel = ({ forceG }: SteadyPeriod): boolean => degreesBetween(forceG, up) < LEVEL_DEG;
  const slopes = near.filter(
    (stretch) =>
      !isLevel(stretch) &&
      degreesBetween(stretch.forceG, up) < LIFT.steepestDeg &&
      secondsOf(stretch) >= LIFT.shortestS,
  );
  const isLaunched = launchOf(phases, up, GROWTH.sureLaunch) !== null;
  const mayHold = (later: SteadyPeriod, lift: SteadyPeriod): boolean =>
    secondsOf(later) < HOLD_S.usual ||
    (secondsOf(later) < Math.min(HOLD_S.longest, secondsOf(lift)) &&
      degreesBetween(across(later.forceG, up), across(lift.forceG, up)) > OPPOSITE_DEG);
  const isInQueue = (stretch: SteadyPeriod): boolean => {
    const { to } = stretch;
    const wait = near.find((each) => each.from >= to && isLevel(each) && secondsOf(each) >= SHORTEST_WAIT_S);
    if (isHandledIn(phases, { from: to, to: wait?.from ?? to + blocksIn(HANDLED_WITHIN_S) })) return true;
    if (!wait) return false;
    return isLaunched || slopes.some((later) => later.from >= wait.to && !mayHold(later, stretch));
  };
  const climbOf = (stretch: SteadyPeriod): number => secondsOf(stretch) * across(stretch.forceG, up).length();
  return slopes.filter((stretch) => !isInQueue(stretch)).sort((a, b) => climbOf(b) - climbOf(a))[0] ?? null;
}

/** The lift, or else the launch, if this is up. */
export function departureFrom(phases: Phases, up: Vector3): Heading | null {
  const lift = liftOf(phases, up);
  return lift ? { ...lift, forward: across(lift.forceG, up).normalize(), evidence: 'lift' } : launchOf(phases, up);
}

/** Null if nothing shows it. */
export function headingOf(phases: Phases, up: Vector3): Heading | null {
  const { strongForces } = phases;
  const departure = departureFrom(phases, up);
  if (departure || !strongForces) return departure;
  const reach = blocksIn(LAUNCH_WITHIN_S);
  const brakes = pushesIn(phases, up, around(strongForces.to)).findLast(
    ({ from, to }) => from < strongForces.to + reach && to > strongForces.to - reach,
  );
  return brakes ? { ...brakes, forward: brakes.pushG.normalize().negate(), evidence: 'brakes' } : null;
}
