// Turns a trial ride into the speed profile of one section.

import { Quaternion, Vector3 } from 'three';
import { clamp, GRAVITY_MPS2, hermite } from '../../core';
import type { Incline, Train } from '../../dynamics';
import { climbFromSpeed, dragLoadFactor, rowCount, rowSetbackM } from '../../dynamics';
import { bonePosition, Frame, forwardOfBone, frameAt } from '../../geometry';
import { SpeedProfile, type SpeedSample } from '../../sections';
import type { BuiltSection } from '../laying/assemble';
import { setCorrections } from './rowCorrection';
import type { TrialRide, TrialStep } from './trialRide';

/** Samples are no closer than this, however slow the train. */
const SAMPLE_M = 0.75;
/** Kept past the end, for a section that grows in the next trial. */
export const OVERRUN_M = 3;
/** The mean wheel load through an element, for a first guess at what it loses. */
const TYPICAL_LOAD_G = 1.5;
const OPTIMISTIC_MPS = 10;

const direction = new Vector3();

export interface SpeedMeasurement {
  speedProfile: SpeedProfile;
  /** Of each sample: its place, and the train's speed there. */
  placesM: number[];
  speedsMps: number[];
  /** The largest change in the row's correction since the last trial. */
  correctionChangeG: number;
}

/** How far the section's row is behind the front car. A shorter train's last row stands in for one that it lacks. */
export const setbackM = (train: Train, row: number): number => rowSetbackM(train, Math.min(row, rowCount(train)));

export const rowFromLead = (train: Train, row: number, isBackwards: boolean): number =>
  isBackwards ? Math.max(1, rowCount(train) + 1 - row) : row;

function thinned(trialSteps: readonly TrialStep[], fromM: number, toM: number): TrialStep[] {
  const kept: TrialStep[] = [];
  for (const [index, trialStep] of trialSteps.entries()) {
    if ((trialSteps[index + 1]?.frontM ?? Infinity) <= fromM) continue;
    if (trialStep.frontM - (kept.at(-1)?.frontM ?? -Infinity) >= SAMPLE_M) kept.push(trialStep);
    if (kept[kept.length - 1].frontM > toM) break;
  }
  return kept;
}

/** Returns the cars' mean height, and sets their mean direction in the world. */
function meanOverCars({ bones, heightM, skyward }: Incline, train: Train, frontM: number, forward: Vector3): number {
  const { spacingM, lengthM } = bones;
  const slopes = skyward.forward;
  let totalM = 0;
  for (let car = 0; car < train.cars; car++) {
    const carM = frontM - car * train.carLengthM;
    const position = bonePosition(bones, carM);
    const bone = Math.floor(position);
    const fraction = position - bone;
    totalM += hermite(heightM[bone], slopes[bone] * spacingM, heightM[bone + 1], slopes[bone + 1] * spacingM, fraction);
    // Past an end, the track runs straight on.
    totalM += (carM - clamp(carM, 0, lengthM)) * slopes[Math.round(position)];
    forward.addScaledVector(forwardOfBone(bones.data, bone, direction), (1 - fraction) / train.cars);
    forward.addScaledVector(forwardOfBone(bones.data, bone + 1, direction), fraction / train.cars);
  }
  return totalM / train.cars;
}

/** `entryM` is where the front car is as the row enters. */
function samplesOf(
  { incline, train }: TrialRide,
  trialSteps: TrialStep[],
  rowSetbackM: number,
  entryM: number,
): SpeedSample[] {
  const [frame, toRow] = [new Frame(), new Quaternion()];
  const [climbsM, slopes]: number[][] = [[], []];
  let previous = { heightM: 0, isDriven: true };
  const samples = trialSteps.map(({ frontM, speedMps, isDriven }, index) => {
    const meanForward = new Vector3();
    const heightM = meanOverCars(incline, train, frontM, meanForward);
    if (isDriven) meanForward.set(0, 0, 0);
    const coastingShare = (Number(!isDriven) + Number(!previous.isDriven)) / 2;
    climbsM.push(index === 0 ? 0 : climbsM[index - 1] + coastingShare * (heightM - previous.heightM));
    slopes.push(meanForward.y);
    previous = { heightM, isDriven };
    meanForward.applyQuaternion(
      toRow.copy(frameAt(incline.bones, frontM - rowSetbackM, frame).orientation).conjugate(),
    );
    const energyM = climbFromSpeed(speedMps) + climbsM[index];
    return { atM: frontM - entryM, energyM, meanForward, correctionG: new Vector3() };
  });

  if (samples[0].atM > 0) {
    // The row starts part of the way into the section, so the samples before that are filled in.
    const unridden = { ...samples[0], meanForward: new Vector3(), correctionG: new Vector3() };
    const lead = [-SAMPLE_M, samples[0].atM - 1e-6].map((atM) => ({ ...unridden, atM }));
    return [...lead, ...samples];
  }
  const spanM = samples.length > 1 ? samples[1].atM - samples[0].atM : 0;
  const climbedM = spanM && hermite(0, slopes[0] * spanM, climbsM[1], slopes[1] * spanM, -samples[0].atM / spanM);
  for (const sample of samples) sample.energyM -= climbedM;
  return samples;
}

/** Null if the train never reaches the section. `previous` is the profile that it was last laid for, if any. */
export function measureSpeeds(
  trial: TrialRide,
  built: BuiltSection,
  row: number,
  previous?: SpeedProfile,
): SpeedMeasurement | null {
  const { train } = trial;
  const rowSetbackM = setbackM(train, row);
  const entryM = built.startM + rowSetbackM;
  const trialSteps = thinned(trial.trialSteps, entryM, built.endM + rowSetbackM + OVERRUN_M);
  const last = trialSteps.at(-1);
  if (!last || last.frontM < entryM) return null;

  const samples = samplesOf(trial, trialSteps, rowSetbackM, entryM);
  const correctionChangeG = previous
    ? setCorrections(samples.slice(-trialSteps.length), { ...trial, trialSteps }, built, row, previous)
    : 0;
  const frictionPerM = train.friction * (train.frictionModel === 'load' ? TYPICAL_LOAD_G : 1);
  const lossPerM = frictionPerM + (train.dragPerM * dragLoadFactor(train) * last.speedMps ** 2) / GRAVITY_MPS2;
  const isDrivenOn = last.isDriven && built.section.devices.length > 0;
  return {
    speedProfile: new SpeedProfile(samples, train.heartlineM, {
      lossPerM: isDrivenOn ? null : lossPerM,
      leastSpeedMps: Math.min(last.speedMps, OPTIMISTIC_MPS),
    }),
    placesM: trialSteps.map(({ frontM }) => frontM - entryM),
    speedsMps: trialSteps.map(({ speedMps }) => speedMps),
    correctionChangeG,
  };
}
