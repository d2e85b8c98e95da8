// What other programs' files cannot say, declared once for the import dialog and the command line.

import { Matrix4 } from 'three';
import type { OnProgress, Phrase } from '../../core';
import { choiceField, flagField, numberField, type ValuesOf } from '../../core';
import type { Design } from '../../design';
import { TRAIN_FIELDS, type Train } from '../../dynamics';

export const IMPORT_FIELDS = {
  track: numberField({
    label: 'Track',
    hint: 'A design holds one track, and this project has several.',
    unit: '',
    min: 1,
    max: 100,
    step: 1,
    initial: 1,
    isWhole: true,
  }),
  line: choiceField({
    label: 'Points lie on',
    hint: 'NoLimits 2 can export either line. Elements made by FVD++ lie on the heartline.',
    options: { rails: 'The rails', heartline: 'The heartline' },
    initial: 'rails',
  }),
  heartlineM: TRAIN_FIELDS.heartlineM,
  unit: choiceField({
    label: 'Units',
    hint: 'What the file’s numbers count.',
    options: { m: 'Metres', ft: 'Feet', cm: 'Centimetres', in: 'Inches', mm: 'Millimetres' },
    initial: 'm',
  }),
  scale: numberField({
    label: 'Scale',
    hint: 'Multiplies every length, for a model or a sketch that has no true size.',
    unit: '',
    min: 0.001,
    max: 1000,
    step: 0.5,
    initial: 1,
  }),
  upAxis: choiceField({
    label: 'Up axis',
    hint: 'Blender and most CAD programs have Z up. Games mostly have Y.',
    options: { x: 'X', y: 'Y', z: 'Z' },
    initial: 'y',
  }),
  smoothingM: numberField({
    label: 'Smoothing',
    hint: 'Bumps shorter than this are ironed out. At 0 only the rounding of the numbers is.',
    unit: 'm',
    min: 0,
    max: 50,
    step: 0.5,
    initial: 0,
  }),
  easesForSpeed: flagField({
    label: 'Ease for speed',
    hint: 'Widens the bends that are too tight for riders. The track leaves its points there, and small hills may be lost.',
    initial: false,
  }),
  keepsSplines: flagField({
    label: 'Only splines',
    hint: 'Keeps every section as a spline, even where an editable one has the same shape.',
    initial: false,
  }),
  closesGap: flagField({
    label: 'Close the gap',
    hint: 'Adds a connector from the end of the track to its start.',
    initial: false,
  }),
  infersDevices: flagField({
    label: 'Add devices',
    hint: 'Places a station, lifts, launches and brakes. You can edit them afterwards, like any others.',
    initial: true,
  }),
  isRaised: flagField({
    label: 'Clear the ground',
    hint: 'Raises the whole track, since some of it lies on or under the ground.',
    initial: false,
  }),
};

export type Answers = ValuesOf<typeof IMPORT_FIELDS>;

/** A question that is left unanswered gets the likeliest answer for the file. */
export interface ImportOptions extends Partial<Answers> {
  /** Leave the track as the file has it: no devices, and no bridge. */
  infersNothing?: boolean;
  train?: Partial<Train>;
  /** The speed at which the train will start, if that is known. Bare points are banked for it. */
  startSpeedMps?: number;
  onProgress?: OnProgress;
}

export interface Imported {
  design: Design;
  /** What the file did not say, and was assumed instead. */
  assumptions: Phrase[];
  /** What the file did say, and could not be carried over as it was. */
  omissions: Phrase[];
  /** The questions that the file raised, with the answers that were used. */
  answers: Partial<Answers>;
  /** Between the ends of the file's track, where they are near enough to be closed. */
  gapM?: number;
  /** How far above its place in the file the track stands. */
  raisedM?: number;
  /** Set where a list of points makes a ride more than one way up. The likeliest is first. */
  upAxes?: Answers['upAxis'][];
  /** Of a project's tracks. */
  trackNames?: string[];
  /** How a project's sections were carried over. */
  conversions?: Phrase[];
}

/** With `infersNothing`, the bridge, the devices and raising are off unless they are asked for. */
export function withInferenceDefaults(options: ImportOptions): ImportOptions {
  const { infersNothing, closesGap = false, infersDevices = false, isRaised = false } = options;
  return infersNothing ? { ...options, closesGap, infersDevices, isRaised } : options;
}

const METRES_IN: Record<Answers['unit'], number> = { m: 1, ft: 0.3048, cm: 0.01, in: 0.0254, mm: 0.001 };

/** From a file's coordinates to metres with Y up. It only turns and scales, so left turns stay left. */
export function toWorldOf({ unit = 'm', scale = 1, upAxis = 'y' }: Partial<Answers>): Matrix4 {
  const matrix = new Matrix4();
  if (upAxis === 'z') matrix.makeRotationX(-Math.PI / 2);
  if (upAxis === 'x') matrix.makeRotationZ(Math.PI / 2);
  const metres = METRES_IN[unit] * scale;
  return matrix.multiply(new Matrix4().makeScale(metres, metres, metres));
}
