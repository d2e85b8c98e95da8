// Integrates a section's curves into rails, at the speed that its profile and the shape so far give the train.
import { Quaternion, Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import { speedForClimb } from '../../dynamics';
import { type Frame, skywardOn } from '../../geometry';
import type { Over } from '../curves/keyframes';
import { createReading, type SpeedProfile, type SpeedReading } from './SpeedProfile';
import { Trajectory, type TrajectoryPoint } from './Trajectory';

const STEP: Record<Over, number> = { time: 1 / 60, distance: 0.4 };
const MIN_STEPS = 12;
const MIN_SPEED_MPS = 1;
/** No real track bends more tightly, and a train that needs it to has run out of speed. */
const MIN_RADIUS_M = 2.5;

/** How the train is moving at a place on the curves. */
export interface RowState {
  at: number;
  speedMps: number;
  accelerationMps2: number;
  /** The world's "up" on the rails' axes. */
  skyward: Vector3;
  reading: SpeedReading;
}

/** The rate of turn that a kind of section's curves ask for. */
export interface TurnLaw {
  /** The world's "up" on the rails' axes, for a section whose own line has other axes. */
  skywardAt?(at: number, speedMps: number, out: Vector3): Vector3;
  /** Sets the rate of turn per metre of the section's line, and returns that line's speed. NaN if there is none. */
  turn(row: RowState, rate: Vector3): number;
}

// What is integrated: an orientation's four numbers, and then these.
const RAIL_M = 4;
const LINE_M = 5;
const CLIMB_M = 6;
const STATE_SIZE = 7;

/** The rate at which the train's cars gain height, less what it loses, gives dv/dt = g·d(v²/2g)/ds. */
const accelerationOf = ({ energyPerM, meanForward }: SpeedReading, skyward: Vector3): number =>
  GRAVITY_MPS2 * (energyPerM - meanForward.dot(skyward));

/** How the train enters a section whose rails start with this frame. */
export function stateOnEntering(rails: Frame, speedProfile: SpeedProfile): RowState {
  const reading = speedProfile.read(0, createReading());
  const skyward = skywardOn(rails.orientation, new Vector3());
  const speedMps = Math.max(MIN_SPEED_MPS, speedForClimb(reading.energyM));
  const accelerationMps2 = accelerationOf(reading, skyward) - speedProfile.lossAt(speedMps, rails.rate, skyward);
  return { at: 0, speedMps, accelerationMps2, skyward, reading };
}

class Integrator {
  /** The point for the state that `slopesAt` was last given. */
  private readonly here: TrajectoryPoint = {
    at: 0,
    railM: 0,
    lineM: 0,
    speedMps: 0,
    lineMps: 0,
    orientation: new Quaternion(),
    rate: new Vector3(),
  };
  private readonly row: RowState = {
    at: 0,
    speedMps: 0,
    accelerationMps2: 0,
    skyward: new Vector3(),
    reading: createReading(),
  };
  /**
   * Friction and drag. They depend on the rate of turn, which hardly depends on them, so the law is given the last
   * step's value.
   */
  private lossMps2 = 0;

  constructor(
    private readonly law: TurnLaw,
    private readonly speedProfile: SpeedProfile,
    private readonly over: Over,
  ) {}

  run(start: Quaternion, extent: number, untilM: number): Trajectory {
    const steps = Math.max(MIN_STEPS, Math.ceil(extent / STEP[this.over]));
    const step = extent / steps;
    const [state, middle, slope, ...past] = Array.from({ length: 6 }, () => new Float64Array(STATE_SIZE));
    state.set(start.toArray());
    const trajectory = new Trajectory(steps + 1);
    // This first call only initialises `lossMps2`.
    this.slopesAt(0, state, slope);
    for (let index = 0; ; index++) {
      const now = past[index % 3];
      if (!this.slopesAt(index * step, state, now)) return trajectory.cutShort();
      trajectory.add(this.here);
      if (index === steps || (state[RAIL_M] > untilM && index >= MIN_STEPS)) return trajectory;

      if (index < 2) {
        // The first two steps have no history, so they use the midpoint method.
        for (let part = 0; part < STATE_SIZE; part++) middle[part] = state[part] + (step / 2) * now[part];
        if (!this.slopesAt((index + 0.5) * step, middle, slope)) return trajectory.cutShort();
        for (let part = 0; part < STATE_SIZE; part++) state[part] += step * slope[part];
      } else {
        // Adams–Bashforth, of third order.
        const last = past[(index + 2) % 3];
        const beforeLast = past[(index + 1) % 3];
        for (let part = 0; part < STATE_SIZE; part++) {
          state[part] += (step / 12) * (23 * now[part] - 16 * last[part] + 5 * beforeLast[part]);
        }
      }
    }
  }

  /**
   * Writes the state's derivatives, per second or per metre as the curves run. Returns false if the train is too slow.
   */
  private slopesAt(at: number, state: Float64Array, out: Float64Array): boolean {
    const { law, row, here } = this;
    const { orientation, rate } = here;
    const scale = 1 / Math.sqrt(state[0] * state[0] + state[1] * state[1] + state[2] * state[2] + state[3] * state[3]);
    const x = state[0] * scale;
    const y = state[1] * scale;
    const z = state[2] * scale;
    const w = state[3] * scale;
    orientation.set(x, y, z, w);
    const { energyM, leastSpeedMps } = this.speedProfile.read(state[RAIL_M], row.reading);
    const speedMps = Math.max(leastSpeedMps, speedForClimb(energyM - state[CLIMB_M]));
    if (speedMps < MIN_SPEED_MPS) return false;
    here.at = row.at = at;
    here.speedMps = row.speedMps = speedMps;
    here.railM = state[RAIL_M];
    here.lineM = state[LINE_M];
    if (law.skywardAt) law.skywardAt(at, speedMps, row.skyward);
    else skywardOn(orientation, row.skyward);
    row.accelerationMps2 = accelerationOf(row.reading, row.skyward) - this.lossMps2;
    here.lineMps = law.turn(row, rate);
    const isGentle = here.lineMps > 0 && rate.x * rate.x + rate.y * rate.y < 1 / MIN_RADIUS_M ** 2;
    if (!isGentle) return false;
    this.lossMps2 = this.speedProfile.lossAt(speedMps, rate, row.skyward);

    const railM = this.over === 'time' ? speedMps : 1;
    const lineM = (railM * here.lineMps) / speedMps;
    // dq/ds = q·ω/2, with ω as a quaternion that has no real part.
    out[0] = (lineM / 2) * (w * rate.x + y * rate.z - z * rate.y);
    out[1] = (lineM / 2) * (w * rate.y + z * rate.x - x * rate.z);
    out[2] = (lineM / 2) * (w * rate.z + x * rate.y - y * rate.x);
    out[3] = (lineM / 2) * -(x * rate.x + y * rate.y + z * rate.z);
    out[RAIL_M] = railM;
    out[LINE_M] = lineM;
    out[CLIMB_M] = railM * (row.reading.meanForward.dot(row.skyward) + this.lossMps2 / GRAVITY_MPS2);
    return true;
  }
}

export interface IntegrationRange {
  start: Quaternion;
  over: Over;
  extent: number;
  /** Stop after this many metres of rail. */
  untilM?: number;
}

export function integrate(
  law: TurnLaw,
  speedProfile: SpeedProfile,
  { start, over, extent, untilM = Infinity }: IntegrationRange,
): Trajectory {
  return new Integrator(law, speedProfile, over).run(start, extent, untilM);
}
