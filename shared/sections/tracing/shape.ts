import { easedRateChange, linear, type Phrase, type Profile, sumOfProfiles } from '../../core';
import type { Frame } from '../../geometry';
import { type Attitude, type AttitudeProfiles, attitudeAlong, orientAlong } from '../../geometry';
import type { BuiltCurves } from '../curves/curve';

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
  /** The samples that `orientAt` interpolates, for a shape that was integrated. They are stale in a modified copy. */
  knots?: Knots;
  exitAttitude?: Attitude;
  curves?: BuiltCurves;
  /** For a shape that depends on speed: the speed that it took for each of `curves.places`. */
  speedsMps?: number[];
  /** Why it is shorter than it was meant to be, worded as a `ShapeError` is. */
  cutShort?: Phrase;
  /** Any other way in which it differs from what was asked for. The track continues after it. */
  caveat?: Phrase;
  /** The roll that was added to end level. */
  levelling?: Levelling;
}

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
  return sumOfProfiles(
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

export interface Levelling {
  rollRad: number;
  /** How much the exit's bank changes with it. */
  gain: number;
}
