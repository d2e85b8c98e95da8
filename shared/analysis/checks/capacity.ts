// How many riders an hour the ride can carry, with every seat taken and no delays.
import {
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
import type { Finding } from '../findings/finding';
import { type Conditions, conditionsIn } from '../ride/ride';
import { BlockTimer, type BlockUse } from './blockUse';
import { type Timetable, timetableOf } from './timetable';
import { trafficFinding } from './traffic';

/** The trains are in a steady cycle once two laps in a row differ by less than this. */
const SETTLED_S = 0.1;
/** In metres, metres a second and seconds. */
const SAME_PHASE = 1e-4;
const MOST_LAPS = 6;
/** A lap this much longer than a lone train's has had to wait for a block. */
const DELAYED_S = 0.5;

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
  /** The block that allows the fewest dispatches. */
  limitingBlock: BlockUse | null;
  /** Whether the blocks wait for trains, trains for blocks, or the station for another that it dispatches with. */
  limitedBy: 'trains' | 'blocks' | 'dispatch';
  /** The name of that other coaster. */
  waitsFor?: string;
  /** Whether one more train could run. It is false unless that would raise the capacity. */
  hasRoom: boolean;
  /** Of as many trains as could be placed. Absent if they cannot follow each other round. */
  timetable?: Timetable;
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
  timetable?: Timetable;
}

const lapsInTurn = ({ course }: Conditions): number => course.network?.laps.length ?? 1;

/** Runs until the train has been through each of its blocks from end to end. */
function loneCycleOf(conditions: Conditions): LoneRide | null {
  const { track, course, train, operation } = conditions;
  const traffic = trafficOn(course, withoutSpin(train), { ...operation, trains: 1 });
  if (!(traffic instanceof Traffic)) return null;
  const [[journey], laps] = [traffic.trains, lapsInTurn(conditions)];
  const timer = new BlockTimer(track, traffic);
  let steps = 0;
  while (!timer.isDone) {
    traffic.advance();
    timer.note();
    if (journey.laps < laps) steps++;
    if (traffic.fault || traffic.interlocking.step > laps * MAX_RIDE_S * STEPS_PER_SECOND) return null;
  }
  const blocks = timer.uses({ laps, lengthS: steps * STEP_S, dwellS: operation.dwellS });
  return { lapS: (steps * STEP_S) / laps, blocks, timetable: timetableOf(track, traffic, [steps]) };
}

const loneRunOf = ({ course, train }: Conditions): Run =>
  simulate(course, { train: withoutSpin(train), startSpeedMps: 0, startsInStation: true, endsAtRollback: true });

function loneRideOf(conditions: Conditions): LoneRide | null {
  if (isCycle(conditions.course, conditions.train)) return loneCycleOf(conditions);
  const { outcome, arrival, frontM } = loneRunOf(conditions);
  const lapS = (frontM.length - 1) * STEP_S + conditions.operation.dwellS;
  return outcome === 'completed' && arrival ? { lapS, blocks: [] } : null;
}

/** The first train's time from one dispatch to the next, or why the trains cannot run. */
type Settling = { timetable?: Timetable } & ({ lapS: number } | { fault: TrafficFault });

/** Runs all the trains until their cycle is steady. */
export function settle(conditions: Conditions, watch?: Watcher): Settling {
  const { track, course, train, operation } = conditions;
  const laps = lapsInTurn(conditions);
  const traffic = trafficOn(course, withoutSpin(train), operation);
  if (!(traffic instanceof Traffic)) return { fault: traffic };
  const [first] = traffic.trains;
  const dispatchSteps: number[] = [];
  let lapS = 0;
  let lastPhase: number[] = [];
  for (let lap = 1; lap <= MOST_LAPS; lap++) {
    let steps = 0;
    for (; first.laps < lap * laps; steps++) {
      traffic.advance();
      if (steps > laps * MAX_RIDE_S * STEPS_PER_SECOND) traffic.fault ??= { kind: 'stall', frontM: first.state.frontM };
      if (traffic.fault) return { fault: traffic.fault, timetable: timetableOf(track, traffic, dispatchSteps) };
      watch?.(traffic.frontsM());
    }
    dispatchSteps.push(traffic.interlocking.step);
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
  return { lapS, timetable: timetableOf(track, traffic, dispatchSteps) };
}

/** On a network blocks may share rails, so counting them is not enough. */
function hasRoomForAnother(conditions: Conditions, blockCount: number): boolean {
  const trains = conditions.operation.trains + 1;
  if (trains >= blockCount || !conditions.course.network) return trains < blockCount;
  return 'lapS' in settle({ ...conditionsIn(conditions), operation: { ...conditions.operation, trains } });
}

/** Null unless a lone train gets from its station back to it. A `Report` will do for the conditions. */
export function capacityOf(conditions: Conditions): Capacity | null {
  const { track, course, train, operation } = conditions;
  const lone = homeOf(course, train) && loneRideOf(conditions);
  if (!lone) return null;

  const { lapS: loneLapS, blocks } = lone;
  const settled: Settling = operation.trains > 1 ? settle(conditions) : lone;
  const canRun = 'lapS' in settled;
  const [trains, lapS] = canRun ? [operation.trains, settled.lapS] : [1, loneLapS];
  const limitedBy = lapS > loneLapS + DELAYED_S ? 'blocks' : 'trains';
  const intervalS = lapS / trains;
  return {
    trains,
    seatsPerTrain: seatCount(train),
    dwellS: operation.dwellS,
    intervalS,
    ridersPerHour: (seatCount(train) * 3600) / intervalS,
    blocks,
    limitingBlock: blocks.toSorted((a, b) => b.leastIntervalS - a.leastIntervalS).at(0) ?? null,
    limitedBy,
    hasRoom: canRun && limitedBy === 'trains' && hasRoomForAnother(conditions, blocks.length),
    timetable: settled.timetable ?? lone.timetable,
    finding: canRun
      ? null
      : trafficFinding({ track, course, train, run: loneRunOf(conditions) }, operation.trains, settled.fault),
  };
}
