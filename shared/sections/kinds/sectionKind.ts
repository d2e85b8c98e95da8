// What a kind of section declares, and what it is given to start from.

import type { Fields, ValuesOf } from '../../core';
import type { Pace } from '../../dynamics';
import type { Attitude, Frame } from '../../geometry';
import type { SpeedProfile } from '../integration/SpeedProfile';
import type { Ends, Join } from '../joints/flowJoin';
import type { StartForces } from '../joints/start';
import type { Line, Shape } from '../tracing/shape';
import { OutOfSpeed } from '../tracing/shapeError';
import type { PaletteEntry } from './paletteEntry';

/** What a section starts from. The frames are on the line that the section describes. */
export interface Entry {
  frame: Frame;
  attitude: Attitude;
  /** The first frame of the whole track; null for the first section. */
  trackStart: Frame | null;
  /** Where the next section starts, if that one is pinned. */
  nextPin?: Frame;
  /** What riders are to feel at its exit, if it flows into the next section. */
  outflow?: Join | null;
  /** The line that the track rolls about. */
  heartlineM?: number;
  /** For a section with a `speedRow`. */
  speedProfile?: SpeedProfile;
  /** Its shape in the last trial, as a first guess for the next. */
  tried?: Shape;
  /** What a rider feels at the start of the track, if the design says. */
  startForces?: StartForces;
  /** Set when only the first metres are wanted, for a shape that is cheaper to stop early. */
  wantedM?: number;
}

/** How moving track moves: up, to the right, or about its middle, nose up or to the right. */
export interface Movement {
  upM?: number;
  rightM?: number;
  pitchRad?: number;
  headingRad?: number;
  pace: Pace;
}

/** All that the editor, the file format and the builder know about one kind of section. */
export interface SectionKind<Declared extends Fields = Fields> {
  label: string;
  /** The rails are cut at it, into segments that the route strings together. */
  isJunction?: true;
  fields: Declared;
  /** Those of its fields that its shape now depends on, if that is not all of them. */
  fieldsFor?(values: ValuesOf<Declared>): Fields;
  /** What it would like at its joins; null, or left out, if it does not flow. */
  ends?(values: ValuesOf<Declared>): Ends | null;
  /** The line that the shape describes, if it can be other than the heartline. */
  line?(values: ValuesOf<Declared>): Line;
  /** The row whose speed the shape depends on, if any does. */
  speedRow?(values: ValuesOf<Declared>): number | null;
  shape(values: ValuesOf<Declared>, entry: Entry): Shape;
  /** For moving track. Null if it stays in line while the ride runs. */
  movement?(values: ValuesOf<Declared>): Movement | null;
  /** With one, the palette offers it under its label. */
  palette?: PaletteEntry<ValuesOf<Declared>>;
}

export const defineSection = <Declared extends Fields>(kind: SectionKind<Declared>): SectionKind<Declared> => kind;

export const neverReached = (): OutOfSpeed => new OutOfSpeed('is never reached, so there is no speed to shape it for.');

export function speedProfileOf({ speedProfile }: Entry): SpeedProfile {
  if (!speedProfile) throw neverReached();
  return speedProfile;
}
