// What force and geometric sections have in common.

import { easedChange, easedRateChange, flagField, numberField, type Profile, phrase, sumOfProfiles } from '../../core';
import {
  extentOf,
  type Keyframe,
  keyframe,
  type Over,
  overField,
  PLACE_FIELDS,
  rateCurveField,
} from '../curves/keyframes';
import { ShapeError } from '../tracing/shapeError';

const MIN_EXTENT: Record<Over, number> = { time: 0.1, distance: 1 };

export const CURVE_SECTION_FIELDS = {
  over: overField,
  row: numberField({
    label: 'Row',
    hint: 'The row that the curves apply to, from 1 at the front. Other rows pass at other speeds.',
    unit: '',
    min: 1,
    max: 160,
    step: 1,
    initial: 1,
    isWhole: true,
  }),
  endsLevel: flagField({
    label: 'End level',
    hint: 'Adds whatever roll it takes to finish upright, and no longer rolling.',
    initial: false,
  }),
  levellingPercent: numberField({
    label: 'Level over last',
    hint: 'The share of the section in which that roll is added.',
    unit: '%',
    min: 5,
    max: 100,
    step: 5,
    initial: 50,
  }),
};

export const rollRateField = rateCurveField(
  { label: 'Roll rate', hint: 'About the heartline. Positive rolls to the rider’s right.', isSigned: true },
  [keyframe(1, 0)],
);

/** Throws if the curves make no section. */
export function checkedExtent(over: Over, curves: Keyframe[][]): number {
  const extent = extentOf(curves);
  const { unit, max } = PLACE_FIELDS[over];
  if (extent < MIN_EXTENT[over])
    throw new ShapeError(phrase`needs a keyframe at least ${{ value: MIN_EXTENT[over], unit }} in.`);
  if (extent > max) throw new ShapeError(phrase`has a keyframe past the limit of ${{ value: max, unit }}.`);
  return extent;
}

/** An added roll, in radians, over the last part of a section. It also cancels the rate at which roll would end. */
export function levellingRoll(extent: number, percent: number, rollRad: number, exitRate: number): Profile {
  const span = (extent * percent) / 100;
  const from = extent - span;
  // Cancelling the rate turns by half of it times the span, which the other part makes up for.
  return sumOfProfiles(
    easedRateChange(-exitRate, from, span),
    easedChange(rollRad + (exitRate * span) / 2, from, span),
  );
}
