import {
  easedRateChange,
  kilometres,
  linear,
  MAX_TRACK_LENGTH_M,
  type Phrase,
  type Profile,
  phrase,
  sum,
  UNITS,
} from '../../core';
import type { Frame } from '../../geometry';
import { type Attitude, type AttitudeProfiles, attitudeAlong, orientAlong } from '../../geometry';
import type { BuiltCurves } from '../curves/curveSection';
import type { Levelling } from '../paced/levelling';

export type Line = 'heartline' | 'rails';

/** Orientations and rates, in the layout of bones, and how far along each is. */
export interface Knots {
  turns: Float64Array;
  distancesM: ArrayLike<number>;
}

/** A section's geometry, as the way it faces at each distance. Its positions follow by integration. */
export interface Shape {
  lengthM: number;
  /** Sets the orientation and rates of `out`. */
  orientAt(distanceM: number, out: Frame): void;
  /** What `orientAt` reads between, for a shape that was found step by step. A changed copy's are stale. */
  knots?: Knots;
  exitAttitude?: Attitude;
  curves?: BuiltCurves;
  /** For a shape that depends on speed: the speed that it took for each of `curves.places`. */
  speedsMps?: number[];
  /** Why it is shorter than it was meant to be, worded as a `ShapeError` is. */
  cutShort?: Phrase;
  /** What else is not as it was meant to be, though the track can go on. */
  caveat?: Phrase;
  /** The roll that was added to end level. */
  levelling?: Levelling;
}

/** A section that cannot be built. The message completes a sentence that begins with the section's name. */
export class ShapeError extends Error {
  override name = 'ShapeError';

  constructor(readonly phrase: Phrase) {
    super(UNITS.metric.word(phrase));
  }
}

export class TooLong extends ShapeError {
  constructor() {
    super(phrase`takes the track past the limit of ${kilometres(MAX_TRACK_LENGTH_M)}.`);
  }
}

/** Null in place of a `ShapeError`. */
export function unlessUnbuildable<Built>(build: () => Built): Built | null {
  try {
    return build();
  } catch (error) {
    if (error instanceof ShapeError) return null;
    throw error;
  }
}

/** A section that depends on a speed which the train does not have. */
export class OutOfSpeed extends ShapeError {}

export function shapeFromAngles(lengthM: number, profiles: AttitudeProfiles): Shape {
  return {
    lengthM,
    orientAt: (distanceM, out) => orientAlong(profiles, distanceM, out),
    exitAttitude: attitudeAlong(profiles, lengthM),
  };
}

export interface Easing {
  lengthM: number;
  easeInM: number;
  /** With none, the section hands its curvature on to the next. */
  easeOutM: number;
}

/** An angle whose rate eases from `entryRate` to `steadyRate`, and then to zero. */
export function steadyBend(startRad: number, entryRate: number, steadyRate: number, easing: Easing): Profile {
  const { lengthM, easeInM, easeOutM } = easing;
  return sum(
    linear(startRad, entryRate),
    easedRateChange(steadyRate - entryRate, 0, easeInM),
    easedRateChange(-steadyRate, lengthM - easeOutM, easeOutM),
  );
}

/** The `steadyBend` that changes its angle by `changeRad`. Each easing averages the rates at its two ends. */
export function bendBy(startRad: number, entryRate: number, changeRad: number, easing: Easing): Profile {
  const { lengthM, easeInM, easeOutM } = easing;
  const steadyRate = (changeRad - (entryRate * easeInM) / 2) / (lengthM - easeInM / 2 - easeOutM / 2);
  return steadyBend(startRad, entryRate, steadyRate, easing);
}
