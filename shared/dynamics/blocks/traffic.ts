// Several trains on one circuit, kept apart by its blocks.

import type { Course } from '../course/course';
import { type Home, homeOf } from '../course/home';
import { plannedTurnBacksOf } from '../devices/zones';
import { motionOf } from '../stepper/stepper';
import { markOnEntering, placeTrain, type TrainState } from '../stepper/trainState';
import { STEP_S } from '../train/clock';
import type { Operation } from '../train/operation';
import { noseM, tailM, trainLengthM } from '../train/train';
import type { Train } from '../train/trainFields';
import { type Block, blockIndexAt, blocksOf } from './blocks';

/** Why a layout cannot run its trains. */
export type TrafficFault =
  | { kind: 'no-circuit' }
  | { kind: 'too-few-blocks'; blockCount: number }
  /** `roomM` is from the block's start to the nose of a train that waits in it. */
  | { kind: 'short-block'; block: Block; roomM: number }
  | { kind: 'overrun'; block: Block; speedMps: number }
  | { kind: 'stall'; frontM: number };

interface Circulating {
  /** Replaced at each dispatch, so that its distance and the devices' memories start each lap afresh. */
  state: TrainState;
  laps: number;
  /** How long it has stood in the station; null while it is out. */
  dwellS: number | null;
  /** No block is shorter than a train, so it is in these and no other. */
  noseBlock: number;
  tailBlock: number;
}

/**
 * The first train sets off from the station at time 0. The others start at rest, one in each of the blocks behind it.
 * With a block to spare, and room in each for a whole train, some train can always move.
 */
export class Traffic {
  readonly trains: Circulating[];
  /** Once there is one, the trains must not be advanced again. */
  fault: TrafficFault | null = null;

  constructor(
    private readonly course: Course,
    private readonly home: Home,
    private readonly blocks: Block[],
    train: Train,
    private readonly operation: Operation,
  ) {
    this.trains = Array.from({ length: operation.trains }, (_, index) => {
      const frontM = index === 0 ? home.markM : blocks[blocks.length - 1 - index].hold.frontM;
      return { state: placeTrain(course, train, frontM, 0), laps: 0, dwellS: null, noseBlock: 0, tailBlock: 0 };
    });
    for (const circulating of this.trains) this.locate(circulating);
    for (const circulating of this.trains) this.signal(circulating);
  }

  /** A train's front car, counting on from lap to lap. */
  frontOfM({ state, laps }: Circulating): number {
    return state.frontM + laps * this.course.incline.bones.lengthM;
  }

  frontsM(): number[] {
    return this.trains.map((circulating) => this.frontOfM(circulating));
  }

  advance(): void {
    for (const circulating of this.trains) this.dispatchIfDue(circulating);
    const out: Circulating[] = [];
    for (const circulating of this.trains) {
      const { state, dwellS } = circulating;
      if (dwellS !== null) state.freeCars?.advance(state, state);
      else {
        motionOf(this.course, state).advance();
        this.locate(circulating);
        out.push(circulating);
      }
    }
    for (const circulating of out) this.checkProgress(circulating);
    for (const circulating of out) this.signal(circulating);
  }

  private locate(circulating: Circulating): void {
    const { train, frontM } = circulating.state;
    circulating.noseBlock = blockIndexAt(this.blocks, noseM(train, frontM));
    circulating.tailBlock = blockIndexAt(this.blocks, tailM(train, frontM));
  }

  private isTaken(block: number, asker: Circulating): boolean {
    return this.trains.some((other) => other !== asker && (other.noseBlock === block || other.tailBlock === block));
  }

  private dispatchIfDue(circulating: Circulating): void {
    if (circulating.dwellS === null) return;
    if (circulating.dwellS + STEP_S / 2 < this.operation.dwellS || this.isTaken(0, circulating)) {
      circulating.dwellS += STEP_S;
      return;
    }
    const { train, frontM, freeCars } = circulating.state;
    circulating.state = placeTrain(this.course, train, frontM - this.course.incline.bones.lengthM, 0);
    circulating.state.freeCars = freeCars;
    circulating.laps++;
    circulating.dwellS = null;
  }

  /** Detects a train's arrival in the station, an overrun and a stall. */
  private checkProgress(circulating: Circulating): void {
    const { state } = circulating;
    const { frontM, speedMps, hold } = state;
    state.markM ??= markOnEntering(this.course.incline.bones, this.home, state);
    if (this.isTaken(circulating.noseBlock, circulating)) {
      const block = this.blocks.at(circulating.noseBlock - 1) as Block;
      // Both trains find their block shared. It is the one that ran past its mark that is at fault.
      const isPastMark = frontM > (hold?.frontM ?? state.markM ?? Infinity);
      if (isPastMark) this.fault ??= { kind: 'overrun', block, speedMps };
    }
    const motion = motionOf(this.course, state);
    const hasStalled = (state.markM === null && state.turnBacks > 0) || motion.stall.kind !== null;
    if (hasStalled) this.fault ??= { kind: 'stall', frontM };
    if (motion.direction() !== 0) return;

    const holdS = motion.remainingHoldS();
    const isWaiting = hold !== null || (holdS > 0 && holdS < Infinity);
    if (state.markM !== null) circulating.dwellS = 0;
    else if (!isWaiting) this.fault ??= { kind: 'stall', frontM };
  }

  /**
   * Tells a train to stop at the end of its block while the next is occupied. The station stops it by its mark instead.
   */
  private signal(circulating: Circulating): void {
    const { state, noseBlock } = circulating;
    const mustStop = noseBlock < this.blocks.length - 1 && this.isTaken(noseBlock + 1, circulating);
    state.hold = mustStop ? this.blocks[noseBlock].hold : null;
  }
}

/** The trains in their starting places, or the reason why the layout has no room for them. */
export function trafficOn(course: Course, train: Train, operation: Operation): Traffic | TrafficFault {
  const home = homeOf(course, train);
  if (!home || !course.incline.bones.isClosed || plannedTurnBacksOf(course.zones) > 0) return { kind: 'no-circuit' };
  const blocks = blocksOf(course, train, home);
  if (blocks.length <= operation.trains) return { kind: 'too-few-blocks', blockCount: blocks.length };
  for (const block of blocks) {
    const roomM = noseM(train, block.hold.frontM) - block.startM;
    if (roomM <= trainLengthM(train)) return { kind: 'short-block', block, roomM };
  }
  return new Traffic(course, home, blocks, train, operation);
}
