import type { Fields, ValuesOf } from '../design/fields';
import type { StartForces } from '../design/settings';
import { UNITS } from '../formats/shownUnits';
import { MAX_TRACK_LENGTH_M } from '../limits';
import { easedRateChange, linear, type Profile, sum } from '../math/easing';
import { kilometres, type Phrase, phrase } from '../phrase';
import { type Attitude, type AttitudeProfiles, attitudeAlong, orientAlong } from './attitude';
import type { BuiltCurves } from './curves/curveSection';
import type { Frame } from './frame';
import type { Levelling } from './paced/levelling';
import type { Pace } from './paced/pace';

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

/** What a section starts from. The frames are on the line that the section describes. */
export interface Entry {
  frame: Frame;
  attitude: Attitude;
  /** The first frame of the whole track; null for the first section. */
  home: Frame | null;
  /** Where the next section starts, if that one is pinned. */
  nextPin?: Frame;
  /** The line that the track rolls about. */
  heartlineM?: number;
  /** For a section with a `pacedRow`. */
  pace?: Pace;
  /** Its shape in the last trial, which the next should stay near. */
  tried?: Shape;
  /** What a rider feels at the start of the track, if the design says. */
  startForces?: StartForces;
  /** Set when only the first metres are wanted, for a shape that is cheaper to stop early. */
  wantedM?: number;
}

/** All that the editor, the file format and the builder know about one kind of section. */
export interface SectionKind<Declared extends Fields = Fields> {
  label: string;
  fields: Declared;
  /** The line that the shape describes, if it can be other than the heartline. */
  line?(values: ValuesOf<Declared>): Line;
  /** The row whose speed the shape depends on, if any does. */
  pacedRow?(values: ValuesOf<Declared>): number | null;
  shape(values: ValuesOf<Declared>, entry: Entry): Shape;
}

export const defineSection = <Declared extends Fields>(kind: SectionKind<Declared>): SectionKind<Declared> => kind;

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

export const neverReached = (): OutOfSpeed => new OutOfSpeed('is never reached, so there is no speed to shape it for.');

export function paceOf({ pace }: Entry): Pace {
  if (!pace) throw neverReached();
  return pace;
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
