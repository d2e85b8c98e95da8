// Follows a section's curves step by step, at the speed that the track so far leaves the train with.
import { Quaternion, Vector3 } from 'three';
import { speedForClimb } from '../../ride/energy';
import { GRAVITY_MPS2 } from '../../units';
import type { Over } from '../curves/keyframes';
import { type Frame, skywardOn } from '../frame';
import { createReading, type Pace, type PaceReading } from './pace';

export { skywardOn };

const STEP: Record<Over, number> = { time: 1 / 60, distance: 0.4 };
const MIN_STEPS = 12;
const MIN_SPEED_MPS = 1;
/** No real track bends more tightly, and a train that needs it to has run out of speed. */
const MIN_RADIUS_M = 2.5;
/** Track that is tighter than this, and tightening faster than this, is curling up. */
const CURL = { radiusM: 12, perM2: 0.02 };

/** How the train is moving at a place on the curves. */
export interface Moment {
  at: number;
  speedMps: number;
  accelerationMps2: number;
  /** The world's "up" on the rails' axes. */
  skyward: Vector3;
  pace: PaceReading;
}

/** How a kind of section turns. */
export interface Law {
  /** The world's "up" on the rails' axes, for a section whose own line has other axes. */
  skywardAt?(at: number, speedMps: number, out: Vector3): Vector3;
  /** Sets the rate of turn per metre of the section's line, and returns that line's speed. NaN if there is none. */
  turn(moment: Moment, rate: Vector3): number;
}

export interface Footstep {
  at: number;
  railM: number;
  lineM: number;
  speedMps: number;
  lineMps: number;
  orientation: Quaternion;
  rate: Vector3;
}

export interface March {
  footsteps: Footstep[];
  /** Whether it ran out of speed before the end of its curves. */
  isCutShort: boolean;
}

// What is integrated: an orientation's four numbers, and then these.
const RAIL_M = 4;
const LINE_M = 5;
const CLIMB_M = 6;
const STATE_SIZE = 7;

/** Adams–Bashforth, of third order: a step's slope, from those at its start and at the two steps before. */
const FROM_PAST_SLOPES = [23 / 12, -16 / 12, 5 / 12];

/** The rate at which the train's cars gain height, less what it loses, gives dv/dt = g·d(v²/2g)/ds. */
const accelerationOf = ({ energyPerM, meanForward }: PaceReading, skyward: Vector3): number =>
  GRAVITY_MPS2 * (energyPerM - meanForward.dot(skyward));

/** How the train enters a section whose rails start with this frame. */
export function momentOnEntering(rails: Frame, pace: Pace): Moment {
  const reading = pace.read(0, createReading());
  const skyward = skywardOn(rails.orientation, new Vector3());
  const speedMps = Math.max(MIN_SPEED_MPS, speedForClimb(reading.energyM));
  return { at: 0, speedMps, accelerationMps2: accelerationOf(reading, skyward), skyward, pace: reading };
}

/** Leaves off the curl at the end, where curvature runs away as the speed gives out. */
function cutShort(footsteps: Footstep[]): March {
  const curvatureOf = ({ rate }: Footstep): number => Math.hypot(rate.x, rate.y);
  const isSteady = (footstep: Footstep, index: number): boolean => {
    const before = footsteps[Math.max(0, index - 1)];
    const growth = curvatureOf(footstep) - curvatureOf(before);
    return curvatureOf(footstep) < 1 / CURL.radiusM || growth <= CURL.perM2 * (footstep.lineM - before.lineM);
  };
  return { footsteps: footsteps.slice(0, footsteps.findLastIndex(isSteady) + 1), isCutShort: true };
}

class Marcher {
  private readonly orientation = new Quaternion();
  private readonly rate = new Vector3();
  private lineMps = 0;
  private readonly spin = new Quaternion();
  private readonly moment: Moment = {
    at: 0,
    speedMps: 0,
    accelerationMps2: 0,
    skyward: new Vector3(),
    pace: createReading(),
  };

  constructor(
    private readonly law: Law,
    private readonly pace: Pace,
    private readonly over: Over,
  ) {}

  run(start: Quaternion, extent: number, untilM: number): March {
    const steps = Math.max(MIN_STEPS, Math.ceil(extent / STEP[this.over]));
    const step = extent / steps;
    const [state, middle, slope, ...past] = Array.from({ length: 6 }, () => new Float64Array(STATE_SIZE));
    state.set(start.toArray());
    const footsteps: Footstep[] = [];
    for (let index = 0; ; index++) {
      const at = index * step;
      const [now, last, beforeLast] = [past[index % 3], past[(index + 2) % 3], past[(index + 1) % 3]];
      if (!this.slopesAt(at, state, now)) return cutShort(footsteps);
      footsteps.push(this.footstepAt(at, state));
      if (index === steps || (state[RAIL_M] > untilM && index >= MIN_STEPS)) return { footsteps, isCutShort: false };

      if (index < 2) {
        // With no past to go by yet, the slope is taken half way.
        for (let part = 0; part < STATE_SIZE; part++) middle[part] = state[part] + (step / 2) * now[part];
        if (!this.slopesAt(at + step / 2, middle, slope)) return cutShort(footsteps);
      } else {
        const [a, b, c] = FROM_PAST_SLOPES;
        for (let part = 0; part < STATE_SIZE; part++)
          slope[part] = a * now[part] + b * last[part] + c * beforeLast[part];
      }
      for (let part = 0; part < STATE_SIZE; part++) state[part] += step * slope[part];
    }
  }

  /** For the state that `slopesAt` was last given. */
  private footstepAt(at: number, state: Float64Array): Footstep {
    return {
      at,
      railM: state[RAIL_M],
      lineM: state[LINE_M],
      speedMps: this.moment.speedMps,
      lineMps: this.lineMps,
      orientation: this.orientation.clone(),
      rate: this.rate.clone(),
    };
  }

  /** Per second or per metre, as the curves run. False if the train is too slow. */
  private slopesAt(at: number, state: Float64Array, out: Float64Array): boolean {
    const { law, moment, orientation, rate, spin } = this;
    orientation.set(state[0], state[1], state[2], state[3]).normalize();
    moment.at = at;
    const { energyM, leastSpeedMps } = this.pace.read(state[RAIL_M], moment.pace);
    moment.speedMps = Math.max(leastSpeedMps, speedForClimb(energyM - state[CLIMB_M]));
    if (moment.speedMps < MIN_SPEED_MPS) return false;
    if (law.skywardAt) law.skywardAt(at, moment.speedMps, moment.skyward);
    else skywardOn(orientation, moment.skyward);
    moment.accelerationMps2 = accelerationOf(moment.pace, moment.skyward);
    this.lineMps = law.turn(moment, rate);
    const isGentle = this.lineMps > 0 && rate.x * rate.x + rate.y * rate.y < 1 / MIN_RADIUS_M ** 2;
    if (!isGentle) return false;

    const railM = this.over === 'time' ? moment.speedMps : 1;
    const lineM = (railM * this.lineMps) / moment.speedMps;
    // dq/ds = q·ω/2, with ω as a quaternion that has no real part.
    spin.set(rate.x, rate.y, rate.z, 0).premultiply(orientation);
    out[0] = (spin.x * lineM) / 2;
    out[1] = (spin.y * lineM) / 2;
    out[2] = (spin.z * lineM) / 2;
    out[3] = (spin.w * lineM) / 2;
    out[RAIL_M] = railM;
    out[LINE_M] = lineM;
    out[CLIMB_M] = railM * moment.pace.meanForward.dot(moment.skyward);
    return true;
  }
}

export interface Route {
  start: Quaternion;
  over: Over;
  extent: number;
  /** Only so many metres are wanted. */
  untilM?: number;
}

export function march(law: Law, pace: Pace, { start, over, extent, untilM = Infinity }: Route): March {
  return new Marcher(law, pace, over).run(start, extent, untilM);
}
