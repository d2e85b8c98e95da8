// One ride, from dispatch to however it ends.

import type { Bones } from '../../geometry';
import { SwayLog } from '../bodies/SwayLog';
import { type Course, railsOf } from '../course/course';
import { type Home, homeOf } from '../course/home';
import { stoppingDeceleration } from '../devices/stopOnMark';
import { STEPS_PER_SECOND } from '../train/clock';
import { trainSpanM } from '../train/train';
import type { Train } from '../train/trainFields';
import type { Arrival, Outcome, Run, Wait } from './run';
import { type Motion, motionOf } from './stepper';
import { markOnEntering, placeTrain, type TrainState } from './trainState';

export const MAX_RIDE_S = 30 * 60;

const ROUNDING_M = 1e-6;

export interface RideSetup {
  train: Train;
  /** The speed of a start with the last car on the track's first point. */
  startSpeedMps: number;
  /** Whether to start from rest in the station instead, if there is one. */
  startsInStation: boolean;
  /** For trial runs, which only ask how far the train gets. */
  endsAtRollback?: boolean;
  /** Start from rest with the front car here, as after a stop on a block brake. */
  restartsAtM?: number;
  /** Where trains take two ways in turn: 1 for the second. */
  lap?: number;
}

/** A train that the caller has placed and steps itself, such as one of several on a circuit. */
export interface ManagedTrain {
  state: TrainState;
  /** The number of trains on the circuit, if there are several. */
  trains?: number;
  /** The caller also gives it its mark in the station, and knows where its rails end. */
  isSignalled?: true;
  /** Takes one step, and returns the outcome if that ends the run. */
  advance(): Outcome | null;
}

/** Steps one train and records its run. */
class Simulation {
  private readonly bones: Bones;
  private readonly home: Home | null;
  private readonly state: TrainState;
  private readonly motion: Motion;
  private readonly finishM: number;
  private readonly columns = { frontM: [] as number[], speedMps: [] as number[], accelerationMps2: [] as number[] };
  private readonly swayLog?: SwayLog;
  private rollbackStep: number | null = null;
  private arrival: Arrival | null = null;
  private readonly waits: Wait[] = [];

  constructor(
    private readonly course: Course,
    private readonly setup: RideSetup,
    private readonly managed?: ManagedTrain,
  ) {
    const { train } = setup;
    this.bones = course.incline.bones;
    this.home = homeOf(course, train);
    this.state = managed?.state ?? this.startingState();
    this.motion = motionOf(course, this.state);
    this.swayLog = this.state.freeCars && new SwayLog(this.state.freeCars, managed?.trains);
    const lapEndM = this.home ? Infinity : this.state.frontM + this.bones.lengthM;
    this.finishM = this.bones.isClosed ? lapEndM : this.bones.lengthM;
  }

  run(): Run {
    let outcome: Outcome | null = null;
    while (outcome === null) outcome = this.record() ?? this.advance();
    return {
      frontM: new Float64Array(this.columns.frontM),
      speedMps: new Float64Array(this.columns.speedMps),
      accelerationMps2: new Float64Array(this.columns.accelerationMps2),
      outcome,
      rollbackStep: this.rollbackStep,
      arrival: this.arrival,
      ...(this.waits.length > 0 && { waits: this.waits }),
      ...(this.swayLog && { cars: this.swayLog.motions() }),
    };
  }

  private startingState(): TrainState {
    const { train, startsInStation, startSpeedMps, restartsAtM } = this.setup;
    const restsAtM = restartsAtM ?? (startsInStation ? this.home?.markM : undefined);
    return restsAtM === undefined
      ? placeTrain(this.course, train, trainSpanM(train), startSpeedMps)
      : placeTrain(this.course, train, restsAtM, 0);
  }

  /** Notes the present step, and returns the outcome if the ride ends with it. */
  private record(): Outcome | null {
    const { state, motion, columns } = this;
    const now = columns.frontM.length;
    // A station that draws the train back to its mark has not seen a rollback.
    if (state.markM === null && state.turnBacks > state.plannedTurnBacks) this.rollbackStep ??= now;
    if (this.home && state.markM === null && !this.managed?.isSignalled)
      state.markM = markOnEntering(this.bones, this.home, state);
    if (state.markM !== null && this.arrival === null) {
      const decelerationMps2 = stoppingDeceleration(state.speedMps, Math.abs(state.markM - state.frontM));
      this.arrival = { step: now, speedMps: state.speedMps, decelerationMps2 };
    }

    columns.frontM.push(state.frontM);
    columns.speedMps.push(state.speedMps);
    columns.accelerationMps2.push(motion.acceleration());
    this.swayLog?.note(state, columns.accelerationMps2[now]);
    if (now >= MAX_RIDE_S * STEPS_PER_SECOND) return 'timed-out';
    if (this.rollbackStep !== null && this.setup.endsAtRollback) return 'valleyed';
    if (motion.stall.kind) return motion.stall.kind === 'stuck' ? 'valleyed' : 'timed-out';
    if (motion.direction() !== 0) return null;
    if (state.hold) this.noteWaiting(now);
    return this.outcomeAtRest(motion.remainingHoldS());
  }

  private noteWaiting(step: number): void {
    const last = this.waits.at(-1);
    if (last?.endStep === step) last.endStep++;
    else this.waits.push({ startStep: step, endStep: step + 1 });
  }

  private outcomeAtRest(holdS: number): Outcome | null {
    // On open track, coming back to the station is a shuttle's trip. On a circuit it is a failed lap.
    if (this.arrival) return this.rollbackStep !== null && railsOf(this.course).isClosed ? 'stopped' : 'completed';
    if (this.state.hold || this.state.stopM !== null) return null;
    if (holdS === Infinity) return 'stopped';
    return holdS > 0 ? null : 'valleyed';
  }

  /** Takes a step, and returns the outcome if it carries the train off the track or over the finish. */
  private advance(): Outcome | null {
    const { state, columns } = this;
    if (!this.managed) this.motion.advance(columns.accelerationMps2[columns.accelerationMps2.length - 1]);
    const outcome = this.managed?.advance() ?? null;
    if (outcome || this.managed?.isSignalled) return outcome;
    if (state.frontM > this.finishM) return 'completed';
    const isOffStart = !this.bones.isClosed && state.frontM < trainSpanM(state.train) - ROUNDING_M;
    return isOffStart && state.markM === null ? 'ran-off-end' : null;
  }
}

/** Without `managed`, only for a lone train on plain track that never stops on the way: see `simulate`. */
export function recordRun(course: Course, setup: RideSetup, managed?: ManagedTrain): Run {
  return new Simulation(course, setup, managed).run();
}
