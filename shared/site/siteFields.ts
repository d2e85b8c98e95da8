// What the fields of the land and its lakes have in common.

import { MAX_COORDINATE_M, type NumberField, numberField, type Range } from '../core';

export const ANYWHERE: Range = [-MAX_COORDINATE_M, 0, MAX_COORDINATE_M];

export const metres = (label: string, hint: string, [min, initial, max]: Range, step: number): NumberField =>
  numberField({ label, hint, unit: 'm', min, max, step, initial });
