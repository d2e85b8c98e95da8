// What the signalling did, as plain data with names and times: who had each block, and who waited for whom.

import type { Track } from '../../build';
import { areOverlapping, type Block, originalOf, STEP_S, type Steps, type Traffic, type Zone } from '../../dynamics';
import { placeOnTrack, type Span } from '../../geometry';
import type { Period } from '../ride/periods';
import { blockName, movingName } from './traffic';

/** A shorter wait is only the step in which a signal changes. */
const LEAST_WAIT_S = 0.1;

/** Trains count from 0, the ridden one first. */
interface Occupancy extends Period {
  train: number;
}

export interface TimedBlock {
  name: string;
  /** Sorted, and apart from each other. */
  rails: Span[];
  /** Where the front car of a train that waits is, on the rails. */
  waitM: number;
  visits: Occupancy[];
  /** A train in another block keeps it from the rest, since the two share rails. */
  kept: Occupancy[];
}

interface TimedSwitch {
  name: string;
  moves: Period[];
  onBranch: Period[];
}

interface TimedCarriage {
  name: string;
  carries: Occupancy[];
  returns: Period[];
}

export interface TimedWait extends Occupancy {
  /** An index into the timetable's blocks. */
  block: number;
  /** A train, or the name of a switch or of moving track. */
  waitsFor: number | string;
  /** It had not ended when the trains were last run. */
  isOpen: boolean;
}

/** From the first train's first dispatch. */
export interface Timetable {
  trains: number;
  /** In the order that they are met. */
  blocks: TimedBlock[];
  switches: TimedSwitch[];
  carriages: TimedCarriage[];
  waits: TimedWait[];
  /** From one dispatch of the first train to the like one, once the trains have settled; null if they never do. */
  cycle: Period | null;
  /** When it is first dispatched again. */
  firstLapS: number;
  endS: number;
  hasFault: boolean;
}

/** The ways into a place where trains wait count as one block, since only one train can be on any of them. */
export const blockKeyOf = ({ hold }: Block): Zone | null => hold && originalOf(hold.zone);

export function railsOfAll(blocks: readonly Block[]): Span[] {
  const merged: Span[] = [];
  for (const span of blocks.flatMap(({ rails }) => rails).sort((a, b) => a.startM - b.startM)) {
    const last = merged.at(-1);
    if (last && span.startM <= last.endM) last.endM = Math.max(last.endM, span.endM);
    else merged.push({ ...span });
  }
  return merged;
}

/** `dispatchSteps` are those at which the first train began each cycle after its first, up to a steady one's end. */
export function timetableOf(track: Track, traffic: Traffic, dispatchSteps: readonly number[] = []): Timetable {
  const { trains, log, interlocking, fault } = traffic;
  const { moves, step: lastStep } = interlocking;
  const periodOf = ({ startStep, endStep }: Steps): Period => ({
    startS: startStep * STEP_S,
    endS: Math.min(endStep, lastStep) * STEP_S,
  });
  const all = trains.flatMap(({ blocks }) => blocks);
  const keys = [...new Set(all.map(blockKeyOf))];
  const blocks = keys.map((key): TimedBlock => {
    const alike = all.filter((block) => blockKeyOf(block) === key);
    const rails = railsOfAll(alike);
    const visits = log.visits.filter(({ block }) => blockKeyOf(block) === key);
    return {
      name: blockName(track, alike[0]),
      rails,
      waitM: placeOnTrack(track.bones, alike[0].hold?.frontM ?? alike[0].exitM),
      visits: visits.map((visit) => ({ train: visit.train, ...periodOf(visit) })),
      kept: log.visits.flatMap(({ train, block, startStep, endStep, stoodStep }, index) => {
        if (blockKeyOf(block) === key || !areOverlapping(block.rails, rails)) return [];
        const nextStep = log.visits.find((next, at) => at > index && next.train === train)?.startStep ?? Infinity;
        const untilStep = areOverlapping(block.berth, rails) ? endStep : Math.min(stoodStep, nextStep);
        return untilStep > startStep ? { train, ...periodOf({ startStep, endStep: untilStep }) } : [];
      }),
    };
  });
  const switches = (track.network?.switches ?? []).map((_, index): TimedSwitch => {
    const own = moves.switches.filter((move) => move.switch === index);
    const lying = own.map(({ way, endStep }, at) => ({
      way,
      startStep: endStep,
      endStep: own[at + 1]?.startStep ?? Infinity,
    }));
    return {
      name: movingName(track, { switch: index }),
      moves: own.filter(({ startStep, endStep }) => endStep > startStep).map(periodOf),
      onBranch: lying.filter(({ way, startStep }) => way === 'branch' && startStep < lastStep).map(periodOf),
    };
  });
  const carriages = (track.network?.carriages ?? []).flatMap(({ motion }, index): TimedCarriage | [] => {
    if (!motion) return [];
    const own = moves.carriages.filter((move) => move.carriage === index);
    return {
      name: movingName(track, { carriage: index }),
      carries: own.flatMap((move) => (move.train === null ? [] : { train: move.train, ...periodOf(move) })),
      returns: own.filter(({ train }) => train === null).map(periodOf),
    };
  });
  const waits = log.waits.map(
    (wait): TimedWait => ({
      train: wait.train,
      block: keys.indexOf(blockKeyOf(wait.block)),
      waitsFor: 'train' in wait.obstacle ? wait.obstacle.train : movingName(track, wait.obstacle),
      isOpen: wait.endStep === Infinity,
      ...periodOf(wait),
    }),
  );
  const dispatchesS = [0, ...dispatchSteps].map((step) => step * STEP_S);
  const [startS, endS] = dispatchesS.slice(-2);
  return {
    trains: trains.length,
    blocks,
    switches,
    carriages,
    waits: waits.filter((wait) => wait.isOpen || wait.endS - wait.startS >= LEAST_WAIT_S),
    cycle: fault || endS === undefined ? null : { startS, endS },
    firstLapS: dispatchesS.at(1) ?? lastStep * STEP_S,
    endS: lastStep * STEP_S,
    hasFault: fault !== null,
  };
}

/** Each wait of a steady cycle once: those that end in it. With a fault, those that were still going on. */
export function waitsToListOf({ waits, cycle }: Timetable): TimedWait[] {
  if (!cycle) return waits.filter(({ isOpen }) => isOpen);
  return waits.filter(({ endS, isOpen }) => !isOpen && endS > cycle.startS && endS <= cycle.endS);
}
