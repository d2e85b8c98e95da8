// The part of a recording that is the ride: without the queue, the handling or the wait at either end.
import type { Vector3 } from 'three';
import type { Period } from '../../analysis';
import { blocksIn, COARSE_HZ, type IndexRange, isMeasured, smoothed } from '../../analysis';
import { degreesBetween, isRoll } from './handling';
import { across } from './heading';
import { LEVEL_DEG, type Phases, SHORTEST_WAIT_S, type SteadyPeriod, secondsOf } from './phases';
import type { FoundAxes } from './riderAxes';
import { SHIFTED_DEG } from './station';

/** No train runs dead level for so long. */
const SURE_WAIT_S = 30;
const KEPT_OF_WAIT_S = 2;
/** A file with no more than this beyond the ride has been cut already. */
const NOT_WORTH_CUTTING_S = 3;
/** Fidgeting breaks a wait briefly and slightly. So does a gentle start or stop, but into fewer pieces. */
const FIDGET = { longestS: 1, largestG: 0.12, fewestPieces: 5 };
/** Handling begins gently, about this long before it shows. */
const UNSEEN_HANDLING_S = 1;
/** Between one wait and another, track tips a rider no further than this, unless on a roll. */
const STEEPEST_DEG = 60;
/** A slope tips the force along the track, to within this. */
const ALONG_TRACK_DEG = 30;
/** A brake that tips the force as far as a hand does also makes it larger by more than this share. */
const BRAKING = 0.1;

/** One end of the ride, looked at from the ride outwards. */
interface RideEnd {
  /** 1 after the ride, and −1 before it. */
  outwards: 1 | -1;
  /** The block up to which it is surely the ride. */
  start: number;
  isLevel(forceG: Vector3): boolean;
  /** Whether a train could hold this force, level or not. The phone has not shifted if a wait has read as the station. */
  isOnTrack(forceG: Vector3, mayHaveShifted: boolean): boolean;
}

const innerOf = ({ from, to }: IndexRange, { outwards }: RideEnd): number => (outwards > 0 ? from : to);
const outerOf = ({ from, to }: IndexRange, { outwards }: RideEnd): number => (outwards > 0 ? to : from);

function beyondStart<Each extends IndexRange>(runs: Each[], end: RideEnd): Each[] {
  const beyond = runs.filter((run) => end.outwards * (outerOf(run, end) - end.start) > 0);
  return end.outwards > 0 ? beyond : beyond.toReversed();
}

function joinedOverFidgets(stretches: SteadyPeriod[]): SteadyPeriod[] {
  const groups: SteadyPeriod[][] = [];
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

const isLongEnough = (stretch: SteadyPeriod): boolean => secondsOf(stretch) >= SHORTEST_WAIT_S;

/** Beyond a wait, nothing says that the rider stayed seated through a gap, or through a wide swing of the phone. */
function mayHideBoarding({ blocks }: Phases, move: IndexRange, restG: Vector3): boolean {
  const smooth = smoothed(blocks.slice(move.from, move.to), 0.5);
  const swingsWide = smooth.some((force) => degreesBetween(force, restG) > STEEPEST_DEG);
  return !smooth.every(isMeasured) || (swingsWide && !isRoll(blocks, move));
}

/** The block as far as which the phone is on a seated rider. */
function seatedUntil(phases: Phases, restG: Vector3, end: RideEnd): number {
  const { outwards } = end;
  const [handled] = beyondStart(phases.handling, end);
  let reached = end.start;
  const waits: SteadyPeriod[] = [];
  for (const stretch of beyondStart(phases.steady, end)) {
    const inner = innerOf(stretch, end);
    if (handled && outwards * (inner - innerOf(handled, end)) > 0) break;
    const move = { from: Math.min(reached, inner), to: Math.max(reached, inner) };
    if (waits.length > 0 && mayHideBoarding(phases, move, restG)) return reached;
    const mayHaveShifted = waits.every(({ forceG }) => degreesBetween(forceG, restG) >= LEVEL_DEG);
    if (!end.isOnTrack(stretch.forceG, mayHaveShifted)) return reached === phases.strongForces?.to ? inner : reached;
    reached = outerOf(stretch, end);
    if (isLongEnough(stretch) && end.isLevel(stretch.forceG)) waits.push(stretch);
  }
  if (!handled) return outwards > 0 ? phases.blocks.length : 0;
  const clear = innerOf(handled, end) - outwards * blocksIn(UNSEEN_HANDLING_S);
  return outwards > 0 ? Math.max(reached, clear) : Math.min(reached, clear);
}

/** In seconds: a little into the first wait that is beyond doubt, or else into the outermost. */
function edgeS(phases: Phases, restG: Vector3, end: RideEnd, fileEdgeS: number): number {
  const limit = seatedUntil(phases, restG, end);
  const level = phases.steady.filter(
    (stretch) => end.isLevel(stretch.forceG) && end.outwards * (limit - outerOf(stretch, end)) >= 0,
  );
  const waits = beyondStart(joinedOverFidgets(level), end).filter(isLongEnough);
  const wait = waits.find((each) => secondsOf(each) >= SURE_WAIT_S) ?? waits.at(-1);
  const cutS = wait ? innerOf(wait, end) / COARSE_HZ + end.outwards * KEPT_OF_WAIT_S : limit / COARSE_HZ;
  const isSeatedThroughout = limit === 0 || limit === phases.blocks.length;
  return isSeatedThroughout && Math.abs(fileEdgeS - cutS) < NOT_WORTH_CUTTING_S ? fileEdgeS : cutS;
}

/** From just before the train leaves until just after it is back. All of it, if it shows no ride. */
export function rideIn(phases: Phases, restG: Vector3, axes: FoundAxes, durationS: number): Period {
  const { strongForces } = phases;
  if (!strongForces) return { startS: 0, endS: durationS };
  const within = (mostDeg: number) => (forceG: Vector3) => degreesBetween(forceG, restG) < mostDeg;
  const isClimbing = (forceG: Vector3): boolean =>
    within(STEEPEST_DEG)(forceG) && degreesBetween(across(forceG, axes.up), axes.forward) < ALONG_TRACK_DEG;
  const isDriven = (forceG: Vector3): boolean => forceG.length() > (1 + BRAKING) * restG.length();
  const before: RideEnd = {
    outwards: -1,
    start: Math.min(axes.departure, strongForces.from),
    isLevel: within(LEVEL_DEG),
    isOnTrack: (forceG) => within(2 * LEVEL_DEG)(forceG) || isClimbing(forceG) || isDriven(forceG),
  };
  const after: RideEnd = {
    outwards: 1,
    start: strongForces.to,
    isLevel: within(SHIFTED_DEG),
    isOnTrack: (forceG, mayHaveShifted) => within(mayHaveShifted ? SHIFTED_DEG : LEVEL_DEG)(forceG) || isDriven(forceG),
  };
  return { startS: edgeS(phases, restG, before, 0), endS: edgeS(phases, restG, after, durationS) };
}
