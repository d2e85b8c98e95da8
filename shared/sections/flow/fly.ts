// Follows a timeline along the heartline: the path on which a rider feels just those forces.

import { Quaternion, Vector3 } from 'three';
import { clamp, type Halves, lerp, RungeKutta, toDegrees, unwrapAngle } from '../../core';
import { skywardOn } from '../../geometry';
import { bendForForce } from '../integration/forceLaw';
import type { Course, Mark, Moment } from './Plan';
import { lossMps, type PaceConditions, paceAt } from './pace';
import type { Timeline } from './timeline';

/** What a trial starts from and keeps to. The entry faces −Z, so that +X is to its right. */
export interface Flight {
  entry: Quaternion;
  pace: PaceConditions;
  /** Whether the track rolls as it turns on a slope, so as to keep its bank from the horizon. */
  keepsBank: boolean;
  /** For each stretch between half marks. They stay the same from trial to trial, so that results vary smoothly. */
  steps: readonly number[];
}

export type Observer = (orientation: Quaternion, ratePerM: Vector3, distanceM: number) => void;

/** The state is an orientation, followed by these. */
const [HEIGHT, RIGHT, DISTANCE, SWEPT, LOST] = [4, 5, 6, 7, 8];
/** Keeping the bank would take an endless roll on vertical track, so it fades out past about 70°. In cos⁴. */
const NEAR_VERTICAL = 0.004;

const orientation = new Quaternion();
const skyward = new Vector3();
const rate = new Vector3();

class Flyer {
  readonly state = new Float64Array(9);
  half = 0;
  timeS = 0;
  stepS = 0;
  /** As of the last `ratesAt`. */
  speedMps = 0;
  private readonly entryUpY: number;
  /** What the timeline last gave. A step asks for each of its times more than once. */
  private readonly asked = {
    half: -1,
    timeS: Number.NaN,
    forceG: Number.NaN,
    weightShare: Number.NaN,
    lateralG: Number.NaN,
    rollRadPerS: Number.NaN,
  };

  constructor(
    private readonly flight: Flight,
    private readonly timeline: Timeline,
  ) {
    flight.entry.toArray(this.state as unknown as number[]);
    skywardOn(flight.entry, skyward);
    this.entryUpY = skyward.y;
    this.state[SWEPT] = Math.asin(clamp(skyward.z, -1, 1));
  }

  private ask(timeS: number): void {
    const { asked, half, timeline } = this;
    asked.half = half;
    asked.timeS = timeS;
    asked.weightShare = timeline.weightShareAt?.(half, timeS) ?? 0;
    asked.forceG = timeline.forceAt(half, timeS);
    asked.lateralG = timeline.lateralAt(timeS);
    asked.rollRadPerS = timeline.rollRateAt(timeS);
  }

  /** It also leaves `orientation`, `skyward` and `rate` as they are at that state. */
  ratesAt(halves: Halves, state: Float64Array, out: Float64Array): void {
    const { pace, keepsBank } = this.flight;
    const timeS = this.timeS + (halves * this.stepS) / 2;
    if (timeS !== this.asked.timeS || this.half !== this.asked.half) this.ask(timeS);
    const { forceG, weightShare, lateralG, rollRadPerS } = this.asked;
    const { x, y, z, w } = orientation.set(state[0], state[1], state[2], state[3]);
    skywardOn(orientation, skyward);
    const g = forceG + weightShare * skyward.y;
    const railsM = state[HEIGHT] + pace.heartlineM * (this.entryUpY - skyward.y);
    const speedMps = paceAt(pace, state[LOST], railsM, skyward.y, skyward.z, g);
    rate.x = -speedMps * bendForForce(g, skyward.y, speedMps);
    rate.y = speedMps * bendForForce(lateralG + weightShare * skyward.x, skyward.x, speedMps);
    rate.z = rollRadPerS;
    if (keepsBank) {
      // The bank changes at ωz − s.z·(s.x·ωx + s.y·ωy)/cos²(pitch), where s is `skyward`.
      const level = 1 - skyward.z * skyward.z;
      const turning = skyward.x * rate.x + skyward.y * rate.y;
      rate.z += (skyward.z * turning * level) / (level * level + NEAR_VERTICAL);
    }
    this.speedMps = speedMps;
    // q′ = q·ω/2
    out[0] = (w * rate.x + y * rate.z - z * rate.y) / 2;
    out[1] = (w * rate.y + z * rate.x - x * rate.z) / 2;
    out[2] = (w * rate.z + x * rate.y - y * rate.x) / 2;
    out[3] = -(x * rate.x + y * rate.y + z * rate.z) / 2;
    out[HEIGHT] = speedMps * skyward.z;
    out[RIGHT] = speedMps * 2 * (x * z + y * w);
    out[DISTANCE] = speedMps;
    out[SWEPT] = -rate.x;
    out[LOST] = lossMps(pace, speedMps, g);
  }
}

/** The greatest value of a smooth quantity, from samples of it and of its rate. */
class Peak {
  best = -Infinity;
  private value = 0;
  /** Of each stretch between half marks that has ended. */
  private readonly bests: number[] = [];
  private rate = 0;

  endHalf(): void {
    this.bests.push(this.best);
    this.best = this.value;
  }

  between(from: Mark, to: Mark): number {
    return Math.max(...this.bests.slice(2 * from, 2 * to));
  }

  see(value: number, rate: number, sinceS: number): void {
    if (value > this.best) this.best = value;
    if (this.rate > 0 && rate <= 0) {
      // The rate is taken as linear. Reckoning from both samples, by nearness, keeps the result continuous.
      const share = this.rate / (this.rate - rate);
      const [ahead, behind] = [
        this.value + (this.rate * share * sinceS) / 2,
        value - (rate * (1 - share) * sinceS) / 2,
      ];
      this.best = Math.max(this.best, ahead + share * (behind - ahead));
    }
    this.value = value;
    this.rate = rate;
  }
}

const degreesOfSine = (sine: number): number => toDegrees(Math.asin(clamp(sine, -1, 1)));

/** From the world's "up" on the track's axes. */
export const tiltOf = ({ x, y, z }: Vector3): Pick<Moment, 'pitchDeg' | 'bankDeg'> => ({
  pitchDeg: degreesOfSine(z),
  bankDeg: toDegrees(Math.atan2(x, y)),
});

function momentOf(skyward: Vector3, state: Float64Array, turnRad: number): Moment {
  // Spreading the tilt into it would take longer than a whole step.
  const { pitchDeg, bankDeg } = tiltOf(skyward);
  const [turnDeg, sweptDeg] = [toDegrees(turnRad), toDegrees(state[SWEPT])];
  return { pitchDeg, bankDeg, turnDeg, sweptDeg, heightM: state[HEIGHT], rightM: state[RIGHT] };
}

/** The moment at the highest crest, between the samples on each side of it. */
class Crest {
  best: Moment | null = null;
  private readonly skyward = new Vector3();
  private readonly state = new Float64Array(9);
  private turnRad = 0;

  see(skyward: Vector3, state: Float64Array, turnRad: number): void {
    if (this.skyward.z > 0 && skyward.z <= 0 && (!this.best || state[HEIGHT] > this.best.heightM)) {
      const share = this.skyward.z / (this.skyward.z - skyward.z);
      const between = this.state.map((value, index) => lerp(value, state[index], share));
      this.best = momentOf(this.skyward.lerp(skyward, share), between, lerp(this.turnRad, turnRad, share));
    }
    this.skyward.copy(skyward);
    // Only a climb can be followed by a crest.
    if (skyward.z > 0) this.state.set(state);
    this.turnRad = turnRad;
  }
}

/** With fewer `halves` than the timeline has, it stops there, and that is the course's exit. */
export function fly(flight: Flight, timeline: Timeline, halves = flight.steps.length, observe?: Observer): Course {
  const flyer = new Flyer(flight, timeline);
  const { state } = flyer;
  const rates = state.slice();
  const [top, bottom, climb, dive, leastSwept] = [new Peak(), new Peak(), new Peak(), new Peak(), new Peak()];
  const crest = new Crest();
  let turnRad = 0;

  const arrive = (): void => {
    const { x, y, z, w } = orientation.set(state[0], state[1], state[2], state[3]).normalize();
    state[0] = x;
    state[1] = y;
    state[2] = z;
    state[3] = w;
    flyer.ratesAt(0, state, rates);
    const slopeRate = skyward.x * rate.y - skyward.y * rate.x;
    top.see(state[HEIGHT], rates[HEIGHT], flyer.stepS);
    bottom.see(-state[HEIGHT], -rates[HEIGHT], flyer.stepS);
    climb.see(skyward.z, slopeRate, flyer.stepS);
    dive.see(-skyward.z, -slopeRate, flyer.stepS);
    leastSwept.see(-state[SWEPT], -rates[SWEPT], flyer.stepS);
    turnRad = unwrapAngle(Math.atan2(2 * (x * z + y * w), 2 * (x * x + y * y) - 1), turnRad);
    crest.see(skyward, state, turnRad);
    observe?.(orientation, rate.divideScalar(flyer.speedMps), state[DISTANCE]);
  };
  const moment = (): Moment => momentOf(skyward, state, turnRad);

  arrive();
  const moments = [moment()];
  const stepper = new RungeKutta(flyer, state);
  for (let half = 0; half < halves; half++) {
    flyer.half = half;
    flyer.stepS = (timeline.marksS[half + 1] - timeline.marksS[half]) / flight.steps[half];
    for (let step = 0; step < flight.steps[half]; step++) {
      // The rates on arrival belong to the stretch that was being flown then.
      stepper.step(flyer.stepS, step > 0 ? rates : undefined);
      flyer.timeS += flyer.stepS;
      arrive();
    }
    moments.push(moment());
    top.endHalf();
    bottom.endHalf();
  }
  return {
    at: (mark) => moments[2 * mark],
    exit: moments[halves],
    crest: crest.best ?? moments[halves],
    topM: top.between(0, halves / 2),
    bottomM: -bottom.between(0, halves / 2),
    topBetween: (from, to) => top.between(from, to),
    bottomBetween: (from, to) => -bottom.between(from, to),
    steepestClimbDeg: degreesOfSine(climb.best),
    steepestDiveDeg: degreesOfSine(dive.best),
    leastSweptDeg: -toDegrees(leastSwept.best),
  };
}
