// How many riders an hour the ride can carry, with every seat taken and no delays.
import {
  blockIndexAt,
  blocksOf,
  homeOf,
  MAX_RIDE_S,
  noseM,
  plannedTurnBacksOf,
  type Run,
  STEP_S,
  STEPS_PER_SECOND,
  seatCount,
  simulate,
  Traffic,
  type TrafficFault,
  tailM,
  trafficOn,
  withoutSpin,
} from '../../dynamics';
import { placeOnTrack } from '../../geometry';
import type { Finding } from '../findings/finding';
import type { Conditions } from '../ride/ride';
import { blockName, trafficFinding } from './traffic';

/** The trains are in a steady cycle once two laps in a row differ by less than this. */
const SETTLED_S = 0.1;
/** In metres, metres a second and seconds. */
const SAME_PHASE = 1e-4;
const MOST_LAPS = 6;
/** A lap this much longer than a lone train's has had to wait for a block. */
const DELAYED_S = 0.5;

export interface BlockUse {
  name: string;
  /** Places on the track. The end is before the start for the block that spans the track's first point. */
  startM: number;
  endM: number;
  /** From nose in to tail out for a train that never has to wait, with the dwell if it stands there. */
  occupiedS: number;
  isStation: boolean;
}

export interface Capacity {
  /** As many as can run: 1 if there is a finding. */
  trains: number;
  seatsPerTrain: number;
  dwellS: number;
  /** The mean time from one dispatch to the next. */
  intervalS: number;
  ridersPerHour: number;
  /** Empty for a ride that is no plain circuit. */
  blocks: BlockUse[];
  /** The block that is taken for longest. No number of trains can be dispatched more often than that. */
  limitingBlock: BlockUse | null;
  /** Whether the blocks wait for trains, trains for blocks, or the station for another that it dispatches with. */
  limitedBy: 'trains' | 'blocks' | 'dispatch';
  /** The name of that other coaster. */
  waitsFor?: string;
  /** Why the design's trains cannot all run. */
  finding: Finding | null;
}

/** Called at every step with each train's front car position. */
type Watcher = (frontsM: number[]) => void;

function blockUsesOf({ track, course, train, operation }: Conditions, { frontM }: Run): BlockUse[] {
  const home = homeOf(course, train);
  if (!home || !track.bones.isClosed || plannedTurnBacksOf(course.zones) > 0) return [];
  const blocks = blocksOf(course, train, home);
  const occupiedS = blocks.map(() => 0);
  for (let step = 0; step < frontM.length; step++) {
    const durationS = step === 0 ? operation.dwellS : STEP_S;
    const noseBlock = blockIndexAt(blocks, noseM(train, frontM[step]));
    const tailBlock = blockIndexAt(blocks, tailM(train, frontM[step]));
    occupiedS[noseBlock] += durationS;
    if (tailBlock !== noseBlock) occupiedS[tailBlock] += durationS;
  }
  return blocks.map((block, index) => ({
    name: blockName(track, block),
    startM: placeOnTrack(track.bones, block.startM),
    endM: placeOnTrack(track.bones, block.endM) || track.bones.lengthM,
    occupiedS: occupiedS[index],
    isStation: block.hold.zone === home.zone,
  }));
}

/**
 * Runs all the trains until their cycle is steady, and returns the first train's time from one dispatch to the next.
 */
function settledLapS({ course, train, operation }: Conditions, watch?: Watcher): number | TrafficFault {
  const traffic = trafficOn(course, withoutSpin(train), operation);
  if (!(traffic instanceof Traffic)) return traffic;
  const [first] = traffic.trains;
  let lapS = 0;
  let lastPhase: number[] = [];
  for (let lap = 1; lap <= MOST_LAPS; lap++) {
    let steps = 0;
    for (; first.laps < lap; steps++) {
      traffic.advance();
      if (traffic.fault) return traffic.fault;
      watch?.(traffic.frontsM());
      if (steps > MAX_RIDE_S * STEPS_PER_SECOND) return { kind: 'stall', frontM: first.state.frontM };
    }
    // The first lap starts with the other trains queued, so it is not typical of the cycle.
    const isSettled = lap > 2 && Math.abs(steps * STEP_S - lapS) < SETTLED_S;
    lapS = steps * STEP_S;
    // If every train is where it was a lap ago, the next lap would only repeat this one.
    const phase = traffic.trains.flatMap(({ state, dwellS }) => [state.frontM, state.speedMps, dwellS ?? -1]);
    if (isSettled || phase.every((value, index) => Math.abs(value - lastPhase[index]) < SAME_PHASE)) break;
    lastPhase = phase;
  }
  return lapS;
}

/** Null unless a lone train gets from its station back to it. A `Report` will do for the conditions. */
export function capacityOf(conditions: Conditions, watch?: Watcher): Capacity | null {
  const { track, course, train, operation } = conditions;
  if (!homeOf(course, train)) return null;
  const run = simulate(course, {
    train: withoutSpin(train),
    startSpeedMps: 0,
    startsInStation: true,
    endsAtRollback: true,
  });
  if (run.outcome !== 'completed' || !run.arrival) return null;

  const loneLapS = (run.frontM.length - 1) * STEP_S + operation.dwellS;
  const settled = operation.trains > 1 ? settledLapS(conditions, watch) : loneLapS;
  const canRun = typeof settled === 'number';
  const [trains, lapS] = canRun ? [operation.trains, settled] : [1, loneLapS];
  const blocks = blockUsesOf(conditions, run);
  const intervalS = lapS / trains;
  return {
    trains,
    seatsPerTrain: seatCount(train),
    dwellS: operation.dwellS,
    intervalS,
    ridersPerHour: (seatCount(train) * 3600) / intervalS,
    blocks,
    limitingBlock: blocks.toSorted((a, b) => b.occupiedS - a.occupiedS).at(0) ?? null,
    limitedBy: lapS > loneLapS + DELAYED_S ? 'blocks' : 'trains',
    finding: canRun ? null : trafficFinding({ track, course, train, run }, operation.trains, settled),
  };
}
