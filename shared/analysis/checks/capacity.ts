// How many riders an hour the ride can carry, with every seat taken and no delays.
import {
  type Block,
  homeOf,
  isCycle,
  MAX_RIDE_S,
  type Run,
  STEP_S,
  STEPS_PER_SECOND,
  seatCount,
  simulate,
  Traffic,
  type TrafficFault,
  trafficOn,
  withoutSpin,
} from '../../dynamics';
import { placeOnTrack, type Span } from '../../geometry';
import type { Finding } from '../findings/finding';
import type { Conditions } from '../ride/ride';
import { blockName, trafficFinding } from './traffic';

/** The trains are in a steady cycle once two laps in a row differ by less than this. */
const SETTLED_S = 0.1;
/** In metres, metres a second and seconds. */
const SAME_PHASE = 1e-4;
const MOST_LAPS = 6;
const SAME_PLACE_M = 0.01;
/** A lap this much longer than a lone train's has had to wait for a block. */
const DELAYED_S = 0.5;

export interface BlockUse {
  name: string;
  /** Places on the track. The end is before the start for the block that spans the track's first point. */
  startM: number;
  endM: number;
  /** All the rails that it takes up. */
  rails: Span[];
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
  /** Empty for a ride on which trains cannot follow each other round. */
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

/** A lone train that gets round. */
interface LoneRide {
  /** From one dispatch to the next. Where it takes two ways in turn, their mean. */
  lapS: number;
  blocks: BlockUse[];
}

const lapsInTurn = ({ course }: Conditions): number => course.network?.laps.length ?? 1;

function blockUseOf({ track }: Conditions, block: Block, before: Block, steps: number): BlockUse {
  return {
    name: blockName(track, block),
    startM: placeOnTrack(track.bones, before.exitM),
    endM: placeOnTrack(track.bones, block.exitM) || track.bones.lengthM,
    rails: block.rails,
    occupiedS: steps * STEP_S,
    isStation: block.halt.kind === 'home',
  };
}

/** Runs until the train has been through each of its blocks from end to end. */
function loneCycleOf(conditions: Conditions): LoneRide | null {
  const { course, train, operation } = conditions;
  const traffic = trafficOn(course, withoutSpin(train), { ...operation, trains: 1 });
  if (!(traffic instanceof Traffic)) return null;
  const [journey] = traffic.trains;
  const [first, count, laps] = [journey.block, journey.blocks.length, lapsInTurn(conditions)];
  let steps = 0;
  while (journey.rearBlock <= first + count) {
    traffic.advance();
    if (journey.laps < laps) steps++;
    if (traffic.fault || traffic.interlocking.step > laps * MAX_RIDE_S * STEPS_PER_SECOND) return null;
  }
  const { visits } = traffic.log;
  const blocks = visits
    .slice(1, count + 1)
    .map(({ block, startStep, endStep }, index) =>
      blockUseOf(conditions, block, visits[index].block, endStep - startStep),
    );
  // What the two laps share is listed once.
  const isFirst = (use: BlockUse): boolean =>
    blocks.find(({ startM, endM }) => Math.abs(startM - use.startM) + Math.abs(endM - use.endM) < SAME_PLACE_M) === use;
  return { lapS: (steps * STEP_S) / laps, blocks: blocks.filter(isFirst) };
}

const loneRunOf = ({ course, train }: Conditions): Run =>
  simulate(course, { train: withoutSpin(train), startSpeedMps: 0, startsInStation: true, endsAtRollback: true });

function loneRideOf(conditions: Conditions): LoneRide | null {
  if (isCycle(conditions.course, conditions.train)) return loneCycleOf(conditions);
  const { outcome, arrival, frontM } = loneRunOf(conditions);
  const lapS = (frontM.length - 1) * STEP_S + conditions.operation.dwellS;
  return outcome === 'completed' && arrival ? { lapS, blocks: [] } : null;
}

/**
 * Runs all the trains until their cycle is steady, and returns the first train's time from one dispatch to the next.
 */
function settledLapS(conditions: Conditions, watch?: Watcher): number | TrafficFault {
  const { course, train, operation } = conditions;
  const laps = lapsInTurn(conditions);
  const traffic = trafficOn(course, withoutSpin(train), operation);
  if (!(traffic instanceof Traffic)) return traffic;
  const [first] = traffic.trains;
  let lapS = 0;
  let lastPhase: number[] = [];
  for (let lap = 1; lap <= MOST_LAPS; lap++) {
    let steps = 0;
    for (; first.laps < lap * laps; steps++) {
      traffic.advance();
      if (traffic.fault) return traffic.fault;
      watch?.(traffic.frontsM());
      if (steps > laps * MAX_RIDE_S * STEPS_PER_SECOND) return { kind: 'stall', frontM: first.state.frontM };
    }
    // The first lap starts with the other trains queued, so it is not typical of the cycle.
    const isSettled = lap > 2 && Math.abs((steps * STEP_S) / laps - lapS) < SETTLED_S;
    lapS = (steps * STEP_S) / laps;
    // If every train is where it was a lap ago, the next lap would only repeat this one.
    const phase = traffic.trains.flatMap(({ state, standing }) => [
      state.frontM,
      state.speedMps,
      standing ? traffic.interlocking.step - standing.sinceStep : -1,
    ]);
    if (isSettled || phase.every((value, index) => Math.abs(value - lastPhase[index]) < SAME_PHASE)) break;
    lastPhase = phase;
  }
  return lapS;
}

/** Null unless a lone train gets from its station back to it. A `Report` will do for the conditions. */
export function capacityOf(conditions: Conditions, watch?: Watcher): Capacity | null {
  const { track, course, train, operation } = conditions;
  const lone = homeOf(course, train) && loneRideOf(conditions);
  if (!lone) return null;

  const { lapS: loneLapS, blocks } = lone;
  const settled = operation.trains > 1 ? settledLapS(conditions, watch) : loneLapS;
  const canRun = typeof settled === 'number';
  const [trains, lapS] = canRun ? [operation.trains, settled] : [1, loneLapS];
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
    finding: canRun
      ? null
      : trafficFinding({ track, course, train, run: loneRunOf(conditions) }, operation.trains, settled),
  };
}
