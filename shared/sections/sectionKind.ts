// What a kind of section declares, and what it is given to start from.
import type { Fields, ValuesOf } from '../core';
import type { Attitude, Frame } from '../geometry';
import type { Pace } from './paced/pace';
import { type Line, OutOfSpeed, type Shape } from './shapes/shape';
import type { StartForces } from './start';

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

export const neverReached = (): OutOfSpeed => new OutOfSpeed('is never reached, so there is no speed to shape it for.');

export function paceOf({ pace }: Entry): Pace {
  if (!pace) throw neverReached();
  return pace;
}
