import type { Fields, ValuesOf } from '../design/fields';
import { easedRateChange, type Profile, sum } from '../math/easing';
import { type Attitude, type AttitudeProfiles, attitudeAlong, orientAlong } from './attitude';
import type { Frame } from './frame';

export type Line = 'heartline' | 'rails';

/** A section's geometry, as the way it faces at each distance. Its positions follow by integration. */
export interface Shape {
  lengthM: number;
  /** Sets the orientation and rates of `out`. */
  orientAt(distanceM: number, out: Frame): void;
  exitAttitude?: Attitude;
}

/** What a section starts from. The frames are on the line that the section describes. */
export interface Entry {
  frame: Frame;
  attitude: Attitude;
  /** The first frame of the whole track; null for the first section. */
  home: Frame | null;
}

/** All that the editor, the file format and the builder know about one kind of section. */
export interface SectionKind<Declared extends Fields = Fields> {
  label: string;
  fields: Declared;
  /** The line that the shape describes, if it can be other than the heartline. */
  line?(values: ValuesOf<Declared>): Line;
  shape(values: ValuesOf<Declared>, entry: Entry): Shape;
}

export const defineSection = <Declared extends Fields>(kind: SectionKind<Declared>): SectionKind<Declared> => kind;

/** A section that cannot be built. The message completes a sentence that begins with the section's name. */
export class ShapeError extends Error {
  override name = 'ShapeError';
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
  return sum(
    (distanceM) => ({ value: startRad + entryRate * distanceM, rate: entryRate, slope: 0 }),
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
