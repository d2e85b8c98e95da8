// From what a device should do to the track that it needs.
import { clamp, GRAVITY_MPS2 } from '../../core';
import type { DeviceValues, Train } from '../../dynamics';
import { BRAKE_SETTLING_S, LAUNCH_SETTLING_S, launch, ratedLaunch, trainLengthM } from '../../dynamics';
import { lengthField } from '../../sections';

/** After this many time constants, a device is within 2% of the last of its change of speed. */
const SETTLINGS = 4;

export const SERVICE_BRAKE_G = 0.6;

const asLength = (lengthM: number): number => clamp(Math.ceil(lengthM), lengthField.min, lengthField.max);

export interface LaunchGoal {
  fromMps: number;
  toMps: number;
  durationS: number;
}

export interface FittedLaunch {
  lengthM: number;
  settings: ReturnType<typeof ratedLaunch>;
}

export function launchFor(train: Train, goal: LaunchGoal): FittedLaunch {
  const { min, max } = launch.fields.accelerationG;
  const gainMps = Math.max(0, goal.toMps - goal.fromMps);
  return launchAt(train, goal, clamp(Math.ceil((100 * gainMps) / goal.durationS / GRAVITY_MPS2) / 100, min, max));
}

/** It takes as long as the acceleration needs. */
export function launchAt(train: Train, goal: Omit<LaunchGoal, 'durationS'>, accelerationG: number): FittedLaunch {
  const gainMps = Math.max(0, goal.toMps - goal.fromMps);
  const runM = (gainMps * (goal.fromMps + goal.toMps)) / (2 * accelerationG * GRAVITY_MPS2);
  // The motors push while any car is over them, so the train's own length counts towards the run.
  const lengthM = runM + goal.toMps * SETTLINGS * LAUNCH_SETTLING_S + train.carLengthM - trainLengthM(train) / 2;
  return { lengthM: asLength(Math.max(lengthM, 5)), settings: ratedLaunch(train, goal.toMps, accelerationG) };
}

/** Long enough that the whole train is on the brake, and slow, before its nose leaves it. */
export function brakeLengthM(train: Train, fromMps: number, toMps: number, decelerationG: number): number {
  const runM = Math.max(0, fromMps * fromMps - toMps * toMps) / (2 * decelerationG * GRAVITY_MPS2);
  return asLength(runM + trainLengthM(train) / 2 + toMps * SETTLINGS * BRAKE_SETTLING_S);
}

/** It has to stop the train, and then have room for the whole of it. */
export function blockBrakeLengthM(train: Train, fromMps: number, decelerationG: number): number {
  const stopM = brakeLengthM(train, fromMps, 0, decelerationG) + train.carLengthM;
  return asLength(Math.max(stopM, trainLengthM(train) + 3));
}

/**
 * Fins that slow a train from one speed to another. With u = v / v_peak, each metre takes 2a / v_peak² off u + u³/3.
 */
export function magneticBrakeLengthM(
  train: Train,
  fromMps: number,
  toMps: number,
  fins: Pick<DeviceValues<'magneticBrake'>, 'peakSpeedMps' | 'decelerationG'>,
): number {
  const { peakSpeedMps, decelerationG } = fins;
  const integralAt = (speedMps: number): number => speedMps / peakSpeedMps + (speedMps / peakSpeedMps) ** 3 / 3;
  const runM = ((integralAt(fromMps) - integralAt(toMps)) * peakSpeedMps ** 2) / (2 * decelerationG * GRAVITY_MPS2);
  // Fins shorter than the train still act on it for its whole length.
  return asLength(Math.max(runM, trainLengthM(train)));
}
