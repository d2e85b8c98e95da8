// What a caller can choose, by the names of the command line's options, and what each means to the engine.

import type { Restraint, RideOptions } from '../analysis';
import { surroundingsOf } from '../analysis';
import { numberField } from '../core';
import { type ArticleKind, type Design, instrumentsOf, sensorNamed } from '../design';
import { TRAIN_FIELDS, type Train } from '../dynamics';
import type { Answers, ImportOptions } from '../formats';
import type { AxisChoice, RecordingOptions } from '../studies';

/** How to read another program's track. */
export interface ImportChoices {
  spline?: Answers['line'];
  units?: Answers['unit'];
  scale?: number;
  up?: Answers['upAxis'];
  smoothing?: number;
  ease?: boolean;
  closeGap?: boolean;
  devices?: boolean;
  raise?: boolean;
  track?: number;
  splines?: boolean;
}

/** How to read a recording. */
export interface RecordingChoices
  extends Pick<RecordingOptions, 'timeColumn' | 'forceColumns' | 'timeUnit' | 'forceUnit' | 'seating' | 'trim'> {
  sampleRate?: number;
  phoneUp?: AxisChoice;
  phoneForward?: AxisChoice;
  mirror?: boolean;
}

/** The train, how it starts, and whose forces are reported. */
export interface RideChoices {
  /** By name. The train and its start are changed for every coaster, so that the findings do not depend on this. */
  coaster?: string;
  speed?: number;
  cars?: number;
  carLength?: number;
  row?: number;
  seat?: number;
  sensor?: string;
  trains?: number;
  dwell?: number;
  heartline?: number;
  friction?: number;
  frictionModel?: Train['frictionModel'];
  drag?: number;
}

export interface AnalysisChoices extends RideChoices {
  review?: boolean;
  structure?: boolean;
  articles?: boolean;
  article?: ArticleKind;
  restraint?: Restraint;
}

/** Any row of the longest train. */
export const ROW_FIELD = numberField({
  ...TRAIN_FIELDS.cars,
  max: TRAIN_FIELDS.cars.max * TRAIN_FIELDS.rowsPerCar.max,
});

function withoutUndefined<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>;
}

function trainOverridesOf(choices: RideChoices): Partial<Train> {
  return withoutUndefined({
    cars: choices.cars,
    rowsPerCar: choices.cars === undefined ? undefined : 1,
    carLengthM: choices.carLength,
    heartlineM: choices.heartline,
    friction: choices.friction,
    frictionModel: choices.frictionModel,
    dragPerM: choices.drag,
  });
}

/** An imported track gets its devices and its bank for the train that will ride it, and for how that starts. */
export const affectsImport = (choices: RideChoices): boolean =>
  choices.speed !== undefined || Object.keys(trainOverridesOf(choices)).length > 0;

export function importOptionsOf(choices: ImportChoices & RideChoices): ImportOptions {
  return withoutUndefined({
    line: choices.spline,
    unit: choices.units,
    scale: choices.scale,
    upAxis: choices.up,
    smoothingM: choices.smoothing,
    easesForSpeed: choices.ease,
    closesGap: choices.closeGap,
    infersDevices: choices.devices,
    isRaised: choices.raise,
    track: choices.track,
    keepsSplines: choices.splines,
    infersNothing: choices.speed !== undefined,
    startSpeedMps: choices.speed,
    train: trainOverridesOf(choices),
  });
}

export function recordingOptionsOf(choices: RecordingChoices): RecordingOptions {
  const { timeColumn, forceColumns, timeUnit, forceUnit, seating, trim } = choices;
  const axes = { up: choices.phoneUp, forward: choices.phoneForward, seating, isMirrored: choices.mirror };
  return { timeColumn, forceColumns, sampleRateHz: choices.sampleRate, timeUnit, forceUnit, ...axes, trim };
}

export function rideOptionsOf(design: Design, choices: RideChoices): RideOptions {
  return {
    train: trainOverridesOf(choices),
    operation: withoutUndefined({ trains: choices.trains, dwellS: choices.dwell }),
    speedMps: choices.speed,
    row: choices.row,
    seat: choices.seat,
    ...surroundingsOf(design),
    sensors: instrumentsOf(design).sensors,
    sensor: choices.sensor === undefined ? undefined : sensorNamed(design, choices.sensor),
  };
}
