// What the user can say about a recording. Whatever is left out is found from the file.

import type { Period } from '../../analysis';
import { GRAVITY_MPS2 } from '../../core';
import type { Train } from '../../dynamics';

/** `perG` is null for a sensor's raw counts, where whatever it reads at rest is 1 g. */
export const FORCE_UNITS = {
  g: { label: 'g', perG: 1 },
  'm/s2': { label: 'm/s²', perG: GRAVITY_MPS2 },
  'ft/s2': { label: 'ft/s²', perG: GRAVITY_MPS2 / 0.3048 },
  mg: { label: 'thousandths of g', perG: 1000 },
  counts: { label: 'raw counts', perG: null },
};
export type ForceUnit = keyof typeof FORCE_UNITS;

export const TIME_UNITS = {
  s: { label: 'seconds', perS: 1 },
  ms: { label: 'milliseconds', perS: 1e3 },
  us: { label: 'microseconds', perS: 1e6 },
  ns: { label: 'nanoseconds', perS: 1e9 },
  min: { label: 'minutes', perS: 1 / 60 },
  h: { label: 'hours', perS: 1 / 3600 },
  d: { label: 'days', perS: 1 / 86_400 },
};
export type TimeUnit = keyof typeof TIME_UNITS;

export const SAMPLE_RATE_HZ = { min: 5, max: 10_000 };

export const PHONE_DIRECTIONS = ['x', '-x', 'y', '-y', 'z', '-z'] as const;
export type PhoneDirection = (typeof PHONE_DIRECTIONS)[number];

/** One of the phone's own axes, or a time at which the force shows the direction. */
export type AxisChoice = PhoneDirection | number;

/** A column's name, or its number from 1. */
export type ColumnChoice = string | number;

export interface MappingOptions {
  timeColumn?: ColumnChoice;
  forceColumns?: [x: ColumnChoice, y: ColumnChoice, z: ColumnChoice];
  /** For rows that have no times, and are evenly spaced. */
  sampleRateHz?: number;
  timeUnit?: TimeUnit;
  forceUnit?: ForceUnit;
}

export interface RecordingOptions extends MappingOptions {
  up?: AxisChoice;
  /** The way that the train sets off. */
  forward?: AxisChoice;
  seating?: Train['seating'];
  /** Swaps left and right, for an app that counts the other way. */
  isMirrored?: boolean;
  /** By default the waiting and the handling are trimmed, unless the file is Camelback's own report. */
  trim?: 'waiting' | 'none' | Period;
}
