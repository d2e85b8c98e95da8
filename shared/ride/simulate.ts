// One ride, from dispatch to however it ends.
import type { Train } from '../design/settings';
import type { Bones } from '../track/bones';
import type { Track } from '../track/buildTrack';
import { inclineOf } from './coasting';
import { DEVICE_KINDS } from './devices';
import type { DeviceKind } from './devices/device';
import { stoppingDeceleration } from './stationStop';
import { type Course, Motion, overlapM, STEPS_PER_SECOND, step, type TrainState } from './stepper';
import { type Zone, zonesOf } from './zones';

export const MAX_RIDE_S = 30 * 60;

/** The gap between the train's nose and the end of the platform. */
const PLATFORM_MARGIN_M = 0.5;
const ROUNDING_M = 1e-6;

export type Outcome = 'completed' | 'valleyed' | 'stopped' | 'ran-off-end' | 'timed-out';

export interface RideSetup {
  train: Train;
  /** The speed of a start with the last car on the track's first point. */
  startSpeedMps: number;
  /** Whether to start from rest in the station instead, if there is one. */
  startsInStation: boolean;
  /** For trial runs, which only ask how far the train gets. */
  endsAtRollback?: boolean;
}

export interface Arrival {
  step: number;
  speedMps: number;
  decelerationMps2: number;
}

/** The train's motion, one entry for each 1/60 s from time 0. */
export interface Run {
  frontM: Float64Array;
  speedMps: Float64Array;
  accelerationMps2: Float64Array;
  outcome: Outcome;
  /** The step at which the train first turned back. */
  rollbackStep: number | null;
  arrival: Arrival | null;
}

interface Home {
  zone: Zone;
  /** Where the front car stands in the station. */
  markM: number;
}

/** From the front car to the last. */
export const trainSpanM = (train: Train): number => (train.cars - 1) * train.carLengthM;

export const courseOf = (track: Track): Course => ({ incline: inclineOf(track.bones), zones: zonesOf(track) });

function homeOf({ incline, zones }: Course, train: Train): Home | null {
  const zone = zones.find(({ device }) => device.kind === 'station');
  if (!zone) return null;
  const markM = Math.max(zone.endM - train.carLengthM / 2 - PLATFORM_MARGIN_M, (zone.startM + zone.endM) / 2);
  return { zone, markM: incline.bones.isClosed ? markM : Math.max(markM, trainSpanM(train)) };
}

/** The mark to stop on, if the train is just entering its station: after a lap, or backwards. */
function markOnEntering(bones: Bones, home: Home, { train, frontM, speedMps }: TrainState): number | null {
  const noseM = frontM + train.carLengthM / 2;
  const tailM = noseM - train.cars * train.carLengthM;
  if (speedMps < 0 && tailM < home.zone.endM && frontM > home.markM) return home.markM;
  if (bones.isClosed && noseM > home.zone.startM + bones.lengthM) return home.markM + bones.lengthM;
  return null;
}

function outcomeAtRest({ incline, zones }: Course, state: TrainState, hasRolledBack: boolean): Outcome {
  // On open track, coming back to the station is a shuttle's trip. On a circuit it is a failed lap.
  if (state.markM !== null) return hasRolledBack && incline.bones.isClosed ? 'stopped' : 'completed';
  const isHeld = zones.some((zone) => {
    const kind: DeviceKind = DEVICE_KINDS[zone.device.kind];
    return overlapM(incline.bones, zone, state.train, state.frontM) > 0 && kind.holds?.(zone.device);
  });
  return isHeld ? 'stopped' : 'valleyed';
}

export function simulate(course: Course, setup: RideSetup): Run {
  const { train, startSpeedMps, startsInStation } = setup;
  const { bones } = course.incline;
  const home = homeOf(course, train);
  const start =
    home && startsInStation
      ? { frontM: home.markM, speedMps: 0 }
      : { frontM: trainSpanM(train), speedMps: startSpeedMps };
  const state: TrainState = { train, ...start, isPowered: true, markM: null };
  const lapEndM = home ? Infinity : start.frontM + bones.lengthM;
  const finishM = bones.isClosed ? lapEndM : bones.lengthM;

  const frontM: number[] = [];
  const speedMps: number[] = [];
  const accelerationMps2: number[] = [];
  let rollbackStep: number | null = null;
  let arrival: Arrival | null = null;
  let hasAdvanced = false;
  let outcome: Outcome | null = null;

  while (outcome === null) {
    const now = frontM.length;
    hasAdvanced ||= state.speedMps > 0;
    if (hasAdvanced && state.speedMps < 0 && rollbackStep === null) {
      rollbackStep = now;
      state.isPowered = false;
    }
    if (home && arrival === null) {
      state.markM = markOnEntering(bones, home, state);
      if (state.markM !== null) {
        const decelerationMps2 = stoppingDeceleration(state.speedMps, Math.abs(state.markM - state.frontM));
        arrival = { step: now, speedMps: state.speedMps, decelerationMps2 };
      }
    }

    const motion = new Motion(course, state);
    frontM.push(state.frontM);
    speedMps.push(state.speedMps);
    accelerationMps2.push(motion.acceleration());

    if (motion.direction() === 0) outcome = outcomeAtRest(course, state, rollbackStep !== null);
    else if (rollbackStep !== null && setup.endsAtRollback) outcome = 'valleyed';
    else if (now >= MAX_RIDE_S * STEPS_PER_SECOND) outcome = 'timed-out';
    else {
      step(course, [state]);
      if (state.frontM > finishM) outcome = 'completed';
      else if (!bones.isClosed && state.frontM < trainSpanM(train) - ROUNDING_M && state.markM === null)
        outcome = 'ran-off-end';
    }
  }

  return {
    frontM: Float64Array.from(frontM),
    speedMps: Float64Array.from(speedMps),
    accelerationMps2: Float64Array.from(accelerationMps2),
    outcome,
    rollbackStep,
    arrival,
  };
}
