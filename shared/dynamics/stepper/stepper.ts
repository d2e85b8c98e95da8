// The one place where trains move. A train is a signed position and speed along the rails.

import { Coasting } from '../course/coasting';
import type { Course } from '../course/course';
import { stopOnMark } from '../devices/stopOnMark';
import type { Direction } from '../network/network';
import { STEP_S } from '../train/clock';
import { NearbyDevices } from './nearbyDevices';
import { StallDetector } from './StallDetector';
import type { TrainState } from './trainState';

/** One train's equation of motion. It follows the state as that changes. */
export class Motion {
  readonly stall: StallDetector;
  private readonly coasting: Coasting;
  private readonly devices: NearbyDevices;
  /** Caches the wheel load for the last position and speed. */
  private readonly cached = { frontM: Number.NaN, speedMps: Number.NaN, loadMps2: Number.NaN };

  constructor(
    readonly course: Course,
    private readonly state: TrainState,
  ) {
    this.coasting = new Coasting(course.incline, state.train);
    this.devices = new NearbyDevices(course, state);
    this.stall = new StallDetector(state);
  }

  get isNearDevice(): boolean {
    return !this.devices.update().isEmpty;
  }

  /**
   * The way the train is moving or, from rest, the way it sets off. It is 0 if friction or a brake wins
   * either way, which is how they hold a train without ever pushing it.
   */
  direction(): Direction | 0 {
    const { speedMps } = this.state;
    if (speedMps !== 0) return speedMps > 0 ? 1 : -1;
    if (this.accelerationNow(1) > 0) return 1;
    return this.accelerationNow(-1) < 0 ? -1 : 0;
  }

  acceleration(): number {
    const direction = this.direction();
    return direction === 0 ? 0 : this.accelerationNow(direction);
  }

  /** The acceleration that it would have on plain rails, with no device, mark or water. */
  coastingNow(direction: Direction): number {
    return this.coasting.accelerationAt(this.state.frontM, this.state.speedMps, direction, this.loadNow());
  }

  /**
   * Takes one step. Friction flips with the direction, so a step in which the train halts is split at that instant. A
   * caller that already has the present acceleration may pass it in.
   */
  advance(presentMps2?: number): void {
    const { state } = this;
    const { frontM, speedMps } = state;
    const restOfStepS = this.integrate(STEP_S, presentMps2);
    if (restOfStepS > 0) this.integrate(restOfStepS);
    state.freeCars?.advance({ frontM, speedMps }, state);
    this.devices.updateMemories();
    this.stall.note(speedMps !== 0 || state.speedMps !== 0);
  }

  /** How much longer the devices under a train at rest will keep it: Infinity for good, or 0 if none holds it. */
  remainingHoldS(): number {
    return this.devices.update().remainingHoldS();
  }

  /** Whether every car floats, so that no wheel carries any load. */
  private get isAfloat(): boolean {
    return this.state.freeCars?.railedShare() === 0;
  }

  private loadNow(): number {
    const { cached, state } = this;
    if (cached.frontM !== state.frontM || cached.speedMps !== state.speedMps) {
      cached.frontM = state.frontM;
      cached.speedMps = state.speedMps;
      cached.loadMps2 = this.coasting.loadAt(state.frontM, state.speedMps);
    }
    return cached.loadMps2;
  }

  private accelerationNow(direction: Direction): number {
    this.devices.update();
    return this.accelerationAt(this.state.frontM, this.state.speedMps, direction, this.isAfloat ? 0 : this.loadNow());
  }

  /**
   * One Runge–Kutta step, cut short if the train halts. Returns the time left over.
   * The wheels' load costs the most to find and only scales a small loss, so it is taken as linear over the step.
   */
  private integrate(durationS: number, presentMps2?: number): number {
    const direction = this.direction();
    if (direction === 0) return 0;
    const { state } = this;
    // A train that is let go backwards has not turned back.
    if (state.lastDirection === -direction) state.turnBacks++;
    if (direction > 0 || state.lastDirection !== 0) state.lastDirection = direction;

    const { frontM, speedMps: v1 } = state;
    const halfS = durationS / 2;
    const a1 = presentMps2 ?? this.accelerationNow(direction);
    const v2 = v1 + a1 * halfS;
    const { isAfloat } = this;
    const middleLoadMps2 = isAfloat ? 0 : this.coasting.loadAt(frontM + ((v1 + v2) / 2) * halfS, v2);
    const a2 = this.accelerationAt(frontM + v1 * halfS, v2, direction, middleLoadMps2);
    const v3 = v1 + a2 * halfS;
    const a3 = this.accelerationAt(frontM + v2 * halfS, v3, direction, middleLoadMps2);
    const v4 = v1 + a3 * durationS;
    const endLoadMps2 = isAfloat ? 0 : 2 * middleLoadMps2 - this.loadNow();
    const a4 = this.accelerationAt(frontM + v3 * durationS, v4, direction, endLoadMps2);
    const endSpeedMps = v1 + (durationS * (a1 + 2 * a2 + 2 * a3 + a4)) / 6;

    if (direction * endSpeedMps > 0) {
      state.frontM += (durationS * (v1 + 2 * v2 + 2 * v3 + v4)) / 6;
      state.speedMps = endSpeedMps;
      return 0;
    }
    const haltS = v1 === 0 ? durationS : (durationS * v1) / (v1 - endSpeedMps);
    state.frontM += (v1 * haltS) / 2;
    state.speedMps = 0;
    return durationS - haltS;
  }

  private accelerationAt(frontM: number, speedMps: number, direction: Direction, loadMps2: number): number {
    const { freeCars } = this.state;
    const markM = this.state.markM ?? this.state.stopM;
    // Boats that are afloat have no rolling friction.
    const railedLoadMps2 = freeCars ? freeCars.railedShare() * loadMps2 : loadMps2;
    let accelerationMps2 = this.coasting.accelerationAt(frontM, speedMps, direction, railedLoadMps2);
    if (freeCars) accelerationMps2 += freeCars.waterMps2(speedMps);
    if (!this.devices.isEmpty) accelerationMps2 = this.devices.act(accelerationMps2, frontM, speedMps, direction);
    return markM === null ? accelerationMps2 : stopOnMark(accelerationMps2, speedMps, direction, markM - frontM);
  }
}

const motions = new WeakMap<TrainState, Motion>();

/** The train's `Motion`, cached so that it is not set up again for every step. */
export function motionOf(course: Course, state: TrainState): Motion {
  const cached = motions.get(state);
  if (cached?.course === course) return cached;
  const motion = new Motion(course, state);
  motions.set(state, motion);
  return motion;
}

/** Advances every train by 1/60 s. */
export function step(course: Course, trains: readonly TrainState[]): void {
  for (const state of trains) motionOf(course, state).advance();
}
