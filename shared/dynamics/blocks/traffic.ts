// The trains of one coaster, kept apart by its blocks and led along its route.
//
// A train asks for the block after the one that it is in, and has it once no other train claims any of its rails. Only
// then are that block's switches moved. Until they are set, the train is told to stop at the end of its own block.

import type { Course } from '../course/course';
import { homeOf } from '../course/home';
import { nearEndOf } from '../network/network';
import { moveCarrying } from '../network/trackMoves';
import { markOnEntering } from '../stepper/trainState';
import { STEP_S, STEPS_PER_SECOND } from '../train/clock';
import type { Operation } from '../train/operation';
import { trainLengthM } from '../train/train';
import { AT_MARK_M, type SwitchUse } from './blocks';
import { Interlocking } from './Interlocking';
import { leadingEndOf } from './itinerary';
import type { Journey } from './Journey';
import type { BlockWait, Obstacle, RouteFault, TrafficFault, TrafficLog } from './trafficRecord';

/** A train that is released in one step may free another in the next. */
const SETTLING_STEPS = 3;

type Unplaced<Fault> = Fault extends unknown ? Omit<Fault, 'frontM' | 'speedMps'> : never;

const stepsIn = (durationS: number): number => Math.round(durationS * STEPS_PER_SECOND);

const isFirstUse = (use: SwitchUse, uses: readonly SwitchUse[]): boolean =>
  uses.find((first) => first.switch === use.switch) === use;

function areSame(one: Obstacle, other: Obstacle): boolean {
  if ('train' in one) return 'train' in other && one.train === other.train;
  return 'switch' in one ? 'switch' in other && one.switch === other.switch : 'carriage' in other;
}

export class Traffic {
  readonly interlocking: Interlocking;
  readonly log: TrafficLog = { visits: [], waits: [] };
  /** Once there is one, the trains must not be advanced again. */
  fault: TrafficFault | null = null;
  /** On track that ends, the train has got there. */
  hasFinished = false;
  /** Those that stand on a mark, in the order that they arrived, which is the order in which they are served. */
  private standing: Journey[] = [];
  private readonly openWaits = new Map<Journey, BlockWait>();
  /**
   * For each switch that both laps cross, the last train to have been given it. Trains keep their order there: one that
   * overtook would go to the same platform as the train ahead, and leave the other empty.
   */
  private readonly lastOver = new Map<number, number | undefined>();

  /** The trains must have been placed. The first is the one that is ridden. */
  constructor(
    private readonly course: Course,
    readonly trains: Journey[],
    private readonly operation: Pick<Operation, 'dwellS'>,
  ) {
    this.interlocking = new Interlocking(course.network);
    const [one, other] =
      course.network?.laps.map(({ legs }) => legs.flatMap(({ crossings }) => crossings.map((each) => each.switch))) ??
      [];
    for (const index of other ?? []) if (one.includes(index)) this.lastOver.set(index, undefined);
    for (const journey of trains) {
      this.noteEntering(journey);
      for (const use of journey.switches) this.interlocking.preset(use.switch, use.way);
    }
    const [first] = trains;
    for (let ahead = 1; ahead <= first.blocks.length; ahead++) {
      for (const use of first.blockAt(first.block + ahead).switches) this.interlocking.preset(use.switch, use.way);
    }
    for (const index of course.network?.switches.keys() ?? []) this.interlocking.preset(index, 'main');
    for (const journey of trains) this.signal(journey);
    for (const journey of trains) if (journey.stoodIn === journey.block) this.standIfOnMark(journey);
  }

  /** A train's front car. On a plain circuit it counts on from lap to lap. */
  frontOfM({ state, lappedM }: Journey): number {
    return state.frontM + lappedM;
  }

  frontsM(): number[] {
    return this.trains.map((journey) => this.frontOfM(journey));
  }

  advance(): void {
    for (const journey of this.standing) this.serve(journey);
    this.interlocking.step++;
    const { step, moves } = this.interlocking;
    for (const journey of this.trains) {
      const { state, standing } = journey;
      if (!standing) journey.motion.advance();
      else state.freeCars?.advance(state, state);
      if (standing?.phase === 'carried' && !moveCarrying(moves, this.trains.indexOf(journey), step)) {
        journey.passToNextStage();
        journey.standing = { phase: 'unlocking', sinceStep: step };
      }
    }
    for (const journey of this.trains) if (!journey.standing && !journey.isCruising) this.follow(journey);
    for (const journey of this.trains) this.signal(journey);
    if (this.openWaits.size === this.trains.length) this.checkForDeadlock();
  }

  private after(train: number): number {
    return (train + 1) % this.trains.length;
  }

  private fail({ state }: Journey, fault: Unplaced<RouteFault>): void {
    this.fault ??= { ...fault, frontM: state.frontM, speedMps: Math.abs(state.speedMps) };
  }

  /** Reserves the next block if it can. Null once the train may enter it. */
  private obstacleTo(journey: Journey): Obstacle | null {
    if (journey.clearedFrom === journey.block || !journey.blockAt(journey.block).hold) return null;
    const { rails, switches, halt } = journey.blockAt(journey.block + 1);
    if (journey.reserved === journey.block) {
      const train = this.trains.findIndex((other) => other !== journey && other.claims(rails));
      if (train >= 0) return { train };
      const own = this.trains.indexOf(journey);
      const outOfTurn = switches
        .map((use) => this.lastOver.get(use.switch) ?? own)
        .find((last) => last !== own && this.after(last) !== own);
      if (outOfTurn !== undefined) return { train: this.after(outOfTurn) };
      for (const use of switches) if (this.lastOver.has(use.switch)) this.lastOver.set(use.switch, own);
      journey.reserveNext();
    }
    const ahead = journey.switches.filter(
      ({ leaveM, isAfterTurn }) => leaveM > journey.endOf(journey.block) && !isAfterTurn,
    );
    const unset = ahead.find((use) => isFirstUse(use, ahead) && !this.interlocking.isSet(use.switch, use.way));
    if (unset) return { switch: unset.switch };
    const carriage = halt.kind === 'stop' ? halt.carriage : undefined;
    if (carriage !== undefined && !this.interlocking.isInPlace(carriage)) return { carriage };
    journey.clearedFrom = journey.block;
    return null;
  }

  /** Tells a moving train where to stop, and moves the switches that it is to cross next. */
  private signal(journey: Journey): void {
    const { state, switches } = journey;
    if (journey.clearedFrom === journey.block && !state.hold && switches.length === 0) return;
    const { hold, halt } = journey.blockAt(journey.block);
    // Other stops ask for the way ahead only when their time is up, so as not to keep it from a second platform.
    if (hold && hold.zone === journey.stage.lastStop) this.obstacleTo(journey);
    if (!journey.standing) {
      const isToStop = halt.kind !== 'signal' && journey.releasedFrom < journey.block;
      const obstacle = isToStop ? null : this.obstacleTo(journey);
      state.hold = obstacle && journey.isOnLegOfHold ? hold : null;
      const isAtMark = state.hold && state.speedMps === 0 && Math.abs(state.hold.frontM - state.frontM) < AT_MARK_M;
      if (isAtMark) this.noteStanding(journey);
      this.noteWaiting(journey, state.hold && state.speedMps === 0 && !this.isPausing(journey) ? obstacle : null);
    }
    for (const use of switches) {
      if (isFirstUse(use, switches) && journey.progressM <= use.enterM) this.interlocking.set(use.switch, use.way);
    }
  }

  /** Brings all that depends on a train's place up to date, after it has moved. */
  private follow(journey: Journey): void {
    this.followRoute(journey);
    const { progressM, rearProgressM, state } = journey;
    while (progressM > journey.endOf(journey.block) && !this.fault) {
      const obstacle = this.obstacleTo(journey);
      const block = journey.blockAt(journey.block);
      if (obstacle) this.fault = { kind: 'overrun', block, obstacle, speedMps: Math.abs(state.speedMps) };
      else {
        journey.block++;
        this.noteEntering(journey);
      }
    }
    while (journey.rearBlock < journey.block && rearProgressM > journey.endOf(journey.rearBlock))
      this.leaveBlock(journey);
    if (journey.switches.length > 0) this.followSwitches(journey);
    this.standIfOnMark(journey);
    if (!journey.standing && this.hasStalled(journey)) this.fault ??= { kind: 'stall', frontM: state.frontM };
    journey.lookAhead();
  }

  private followRoute(journey: Journey): void {
    const { state, stage } = journey;
    const { direction, exit } = stage.leg;
    const leadM = leadingEndOf(state.train, state.frontM, direction);
    const beyondM = direction * (leadM - stage.untilM);
    if (!exit) {
      this.hasFinished = beyondM > state.train.carLengthM / 2;
      return;
    }
    const intoSharedM = direction * (leadM - nearEndOf(exit.shared, direction));
    const shortM = trainLengthM(state.train) - intoSharedM;
    if (exit.kind === 'lap') {
      if (beyondM <= 0) return;
      if (shortM > 0) this.fail(journey, { kind: 'short-join', rails: exit.shared });
      else journey.passToNextStage();
    } else if (exit.kind === 'carriage' && exit.shared.endM - exit.shared.startM < trainLengthM(state.train)) {
      if (intoSharedM > 0) this.fail(journey, { kind: 'short-carriage', rails: exit.shared });
    } else if (beyondM > (stage.lastStop ? AT_MARK_M : 0)) {
      this.fail(journey, { kind: 'no-turn', isDeadEnd: exit.kind !== 'rollback' });
    } else if (!stage.lastStop && intoSharedM > 0) {
      if (!journey.isTurning) state.plannedTurnBacks = state.turnBacks + 1;
      journey.isTurning = true;
      if (state.turnBacks < state.plannedTurnBacks) return;
      const last = stage.leg.crossings.at(-1);
      if (shortM > 0 && last) this.fail(journey, { kind: 'turn-on-switch', switch: last.switch, shortM });
      else journey.passToNextStage();
    }
  }

  private followSwitches(journey: Journey): void {
    const { progressM, rearProgressM } = journey;
    for (const { switch: index, way, enterM, leaveM } of journey.switches) {
      if (progressM <= enterM || rearProgressM > leaveM || this.interlocking.isSet(index, way)) continue;
      this.fail(journey, {
        kind: 'late-switch',
        switch: index,
        lateS: this.interlocking.stepsUntilSet(index, way) * STEP_S,
      });
    }
    if (journey.switches.some(({ leaveM }) => rearProgressM > leaveM))
      journey.switches = journey.switches.filter(({ leaveM }) => rearProgressM <= leaveM);
  }

  /** On a holding brake, which would keep it whatever lay ahead. */
  private isPausing({ motion }: Journey): boolean {
    const holdS = motion.remainingHoldS();
    return holdS > 0 && holdS < Infinity;
  }

  private hasStalled(journey: Journey): boolean {
    const { state } = journey;
    const { motion } = journey;
    const hasMark = state.markM !== null || state.stopM !== null;
    if ((!hasMark && state.turnBacks > state.plannedTurnBacks) || motion.stall.kind !== null) return true;
    if (hasMark || state.hold || motion.direction() !== 0) return false;
    const holdS = motion.remainingHoldS();
    return holdS === 0 || holdS === Infinity;
  }

  /** Gives a train its mark as it comes onto a station or a stop, and starts its time there once it is at rest. */
  private standIfOnMark(journey: Journey): void {
    const { state, stage } = journey;
    const { hold, halt } = journey.blockAt(journey.block);
    if (state.turnBacks > 0 && state.markM === null && !stage.leg.exit) state.markM = this.markOfShuttle(journey);
    if (!hold || halt.kind === 'signal' || journey.releasedFrom >= journey.block || !journey.isOnLegOfHold) return;
    const { direction } = stage.leg;
    if (direction * (leadingEndOf(state.train, state.frontM, direction) - nearEndOf(hold.zone, direction)) <= 0) return;
    if (halt.kind === 'home') state.markM ??= hold.frontM;
    // A train that slides past a stop's mark is held where it is: drawing it back would count as a rollback.
    else state.stopM = direction * (state.frontM - hold.frontM) > 0 ? state.frontM : hold.frontM;
    if (journey.motion.direction() !== 0) return;

    if (halt.kind === 'stop') state.stopM = state.frontM;
    journey.standing = { phase: 'pausing', sinceStep: this.interlocking.step };
    this.noteStanding(journey);
    this.standing = [...this.standing, journey];
  }

  private markOfShuttle({ state, itinerary }: Journey): number | null {
    const home = itinerary.stages.length === 1 && homeOf(this.course, state.train);
    return home ? markOnEntering(this.course.incline.bones, home, state) : null;
  }

  /** Lets a standing train go, once its time is up and its way is clear. Moving track waits for that before it moves. */
  private serve(journey: Journey): void {
    const { standing, state, stage } = journey;
    const { hold, halt } = journey.blockAt(journey.block);
    const standS = halt.kind === 'stop' ? halt.stopS : this.operation.dwellS;
    if (!standing || standing.phase === 'carried' || this.interlocking.step < standing.sinceStep + stepsIn(standS))
      return;
    const obstacle = this.obstacleTo(journey);
    this.noteWaiting(journey, obstacle);
    state.hold = obstacle && 'train' in obstacle ? hold : null;
    if (obstacle) return;

    const endsLeg = standing.phase === 'pausing' && hold?.zone === stage.lastStop;
    const carriage = halt.kind === 'stop' ? halt.carriage : undefined;
    if (endsLeg && carriage !== undefined) {
      this.interlocking.moveCarriage(carriage, this.trains.indexOf(journey));
      journey.standing = { phase: 'carried', sinceStep: this.interlocking.step };
      return;
    }
    if (endsLeg) journey.passToNextStage();
    if (halt.kind === 'home') journey.dispatch();
    journey.state.stopM = null;
    journey.standing = null;
    journey.releasedFrom = journey.block;
    this.standing = this.standing.filter((other) => other !== journey);
  }

  private leaveBlock(journey: Journey): void {
    const block = journey.blockAt(journey.rearBlock++);
    const train = this.trains.indexOf(journey);
    const visit = this.log.visits.find((each) => each.train === train && each.endStep === Infinity);
    if (visit) visit.endStep = this.interlocking.step;
    if (block.halt.kind === 'stop' && block.halt.carriage !== undefined)
      this.interlocking.moveCarriage(block.halt.carriage, null);
  }

  private noteEntering(journey: Journey): void {
    const [train, block] = [this.trains.indexOf(journey), journey.blockAt(journey.block)];
    const { step } = this.interlocking;
    const stoodStep = journey.stoodIn === journey.block ? step : Infinity;
    this.log.visits.push({ train, block, startStep: step, endStep: Infinity, stoodStep });
  }

  private noteStanding(journey: Journey): void {
    if (journey.stoodIn === journey.block) return;
    journey.stoodIn = journey.block;
    const visit = this.log.visits.findLast(({ train }) => this.trains[train] === journey);
    if (visit) visit.stoodStep = this.interlocking.step;
  }

  private noteWaiting(journey: Journey, obstacle: Obstacle | null): void {
    if (!obstacle && this.openWaits.size === 0) return;
    const open = this.openWaits.get(journey);
    if (open && obstacle ? areSame(open.obstacle, obstacle) : !open && !obstacle) return;
    const startStep = this.interlocking.step;
    if (open) open.endStep = startStep;
    this.openWaits.delete(journey);
    if (!obstacle) return;
    const [train, block] = [this.trains.indexOf(journey), journey.blockAt(journey.block)];
    const wait = { train, block, obstacle, startStep, endStep: Infinity };
    this.openWaits.set(journey, wait);
    this.log.waits.push(wait);
  }

  /** Every train is waiting. If nothing else is moving either, nothing ever will. */
  private checkForDeadlock(): void {
    const waits = [...this.openWaits.values()].sort((one, other) => one.train - other.train);
    const stillFromStep = Math.max(this.interlocking.stillFromStep, ...waits.map(({ startStep }) => startStep));
    if (this.interlocking.step > stillFromStep + SETTLING_STEPS) this.fault ??= { kind: 'deadlock', waits };
  }
}
