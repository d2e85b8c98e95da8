// What the fields of the land and its lakes have in common.

import { MAX_COORDINATE_M, type NumberField, numberField, type Range } from '../core';

export const ANYWHERE: Range = [-MAX_COORDINATE_M, 0, MAX_COORDINATE_M];

export const metresField = (label: string, hint: string, [min, initial, max]: Range, step: number): NumberField =>
  numberField({ label, hint, unit: 'm', min, max, step, initial });

export const percentField = (label: string, hint: string, initial: number): NumberField =>
  numberField({ label, hint, unit: '%', min: 0, max: 100, step: 5, initial });

/** A picture's file name, and its size in pixels as it is stored. */
export type PictureSize = { name: string; columns: number; rows: number };

/** Where a picture lies on the ground. */
export const PLACEMENT_FIELDS = {
  widthM: metresField(
    'Width',
    'The distance on the ground from the picture’s left edge to its right.',
    [10, 500, 10_000],
    5,
  ),
  xM: metresField('East', 'Where the middle of the picture lies.', ANYWHERE, 1),
  zM: metresField('South', 'Where the middle of the picture lies.', ANYWHERE, 1),
  headingDeg: numberField({
    label: 'Heading',
    hint: 'Where the top of the picture points, clockwise from north.',
    unit: '°',
    min: -360,
    max: 360,
    step: 1,
    initial: 0,
  }),
};

/** A place on the ground plan. */
export type Corner = [xM: number, zM: number];
