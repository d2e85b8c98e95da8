// The trains of one coaster, stepped together: each is told where to stop, stood there, and sent on.

import type { Course } from '../course/course';
import { homeOf } from '../course/home';
import { nearEndOf } from '../network/network';
import { moveCarrying } from '../network/trackMoves';
import { markOnEntering } from '../stepper/trainState';
import { STEPS_PER_SECOND } from '../train/clock';
import type { Operation } from '../train/operation';
import { AT_MARK_M } from './blocks';
import { Interlocking } from './Interlocking';
import { leadingEndOf } from './itinerary';
import type { Journey } from './Journey';
import { crossSwitches, hasStalled, keepOffSwitchBehind, keepToLeg, overshootOf } from './keepToRoute';
import { Logbook } from './Logbook';
import { Signalbox } from './Signalbox';
import type { TrafficFault } from './trafficRecord';

const stepsIn = (durationS: number): number => Math.round(durationS * STEPS_PER_SECOND);

export class Traffic {
  readonly interlocking: Interlocking;
  readonly log: Logbook;
  /** Once there is one, the trains must not be advanced again. */
  fault: TrafficFault | null = null;
  /** Those that stand on a mark, in the order that they arrived, which is the order in which they are served. */
  private standing: Journey[] = [];
  private readonly signalbox: Signalbox;

  /** The trains must have been placed. The first is the one that is ridden. */
  constructor(
    private readonly course: Course,
    readonly trains: Journey[],
    private readonly operation: Pick<Operation, 'dwellS'>,
  ) {
    this.interlocking = new Interlocking(course.network);
    this.signalbox = new Signalbox(trains, this.interlocking, course.network);
    this.log = new Logbook(trains, this.interlocking);
    for (const journey of trains) this.log.noteEntering(journey);
    for (const journey of trains) this.signal(journey);
    for (const journey of trains) if (journey.stoodIn === journey.block) this.standIfOnMark(journey);
  }

  /** On track that ends, whether the ridden train's leading car has got there. */
  get hasFinished(): boolean {
    const [first] = this.trains;
    return !first.stage.leg.exit && overshootOf(first) > first.state.train.carLengthM / 2;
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
    this.fault ??= this.log.deadlock();
  }

  /** Tells a moving train where to stop, and moves the switches that it is to cross next. */
  private signal(journey: Journey): void {
    const { state, switches } = journey;
    if (journey.clearedFrom === journey.block && !state.hold && switches.length === 0) return;
    const { hold, halt } = journey.blockAt(journey.block);
    // Other stops ask for the way ahead only when their time is up, so as not to keep it from a second platform.
    if (hold && hold.zone === journey.stage.lastStop) this.signalbox.obstacleTo(journey);
    if (!journey.standing) {
      const isToStop = halt.kind !== 'signal' && journey.releasedFrom < journey.block;
      const obstacle = isToStop ? null : this.signalbox.obstacleTo(journey);
      state.hold = obstacle && journey.isOnLegOfHold ? hold : null;
      const isAtMark = state.hold && state.speedMps === 0 && Math.abs(state.hold.frontM - state.frontM) < AT_MARK_M;
      if (isAtMark) this.berth(journey);
      this.log.noteWaiting(journey, state.hold && state.speedMps === 0 && !this.isPausing(journey) ? obstacle : null);
    }
    if (switches.length > 0) this.signalbox.setSwitchesFor(journey);
  }

  /** Brings all that depends on a train's place up to date, after it has moved. */
  private follow(journey: Journey): void {
    this.fault ??= keepToLeg(journey);
    const { progressM, rearProgressM, state } = journey;
    while (progressM > journey.endOf(journey.block) && !this.fault) {
      const obstacle = this.signalbox.obstacleTo(journey);
      const block = journey.blockAt(journey.block);
      if (obstacle) this.fault = { kind: 'overrun', block, obstacle, speedMps: Math.abs(state.speedMps) };
      else {
        journey.block++;
        this.log.noteEntering(journey);
      }
    }
    while (journey.rearBlock < journey.block && rearProgressM > journey.endOf(journey.rearBlock))
      this.leaveBlock(journey);
    if (journey.switches.length > 0) this.fault ??= crossSwitches(journey, this.interlocking);
    this.fault ??= keepOffSwitchBehind(journey);
    this.standIfOnMark(journey);
    if (!journey.standing && hasStalled(journey)) this.fault ??= { kind: 'stall', frontM: state.frontM };
    journey.lookAhead();
  }

  /** A train that has come to rest at the end of its block gives up the rest of it. */
  private berth(journey: Journey): void {
    if (journey.stoodIn !== journey.block) this.log.noteStanding(journey);
    journey.stoodIn = journey.block;
  }

  /** On a holding brake, which would keep it whatever lay ahead. */
  private isPausing({ motion }: Journey): boolean {
    const holdS = motion.remainingHoldS();
    return holdS > 0 && holdS < Infinity;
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
    this.berth(journey);
    this.standing = [...this.standing, journey];
  }

  private markOfShuttle({ state, itinerary }: Journey): number | null {
    const home = itinerary.stages.length === 1 && homeOf(this.course, state.train);
    return home ? markOnEntering(this.course.incline.bones, home, state) : null;
  }

  /**
   * Lets a standing train go, once its time is up and its way is clear. Moving track waits for that before it moves.
   */
  private serve(journey: Journey): void {
    const { standing, state, stage } = journey;
    const { hold, halt } = journey.blockAt(journey.block);
    const standS = halt.kind === 'stop' ? halt.stopS : this.operation.dwellS;
    if (!standing || standing.phase === 'carried' || this.interlocking.step < standing.sinceStep + stepsIn(standS))
      return;
    const obstacle = this.signalbox.obstacleTo(journey);
    this.log.noteWaiting(journey, obstacle);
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

  /** Moving track goes back for the next train as soon as this one is off it. */
  private leaveBlock(journey: Journey): void {
    const { halt } = journey.blockAt(journey.rearBlock++);
    this.log.noteLeaving(journey);
    if (halt.kind === 'stop' && halt.carriage !== undefined) this.interlocking.moveCarriage(halt.carriage, null);
  }
}
