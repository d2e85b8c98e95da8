// The room that a ride is allowed to take up.

import { MAX_COORDINATE_M, numberField } from '../core';
import type { KeepOut } from './keepOuts';
import type { Corner } from './siteFields';

export const HEIGHT_CAP_FIELD = numberField({
  label: 'Height cap',
  hint: 'The most that track and riders may rise above the ground beneath them.',
  unit: 'm',
  min: 1,
  max: 1000,
  step: 1,
  initial: 50,
});

export const CORNER_FIELD = numberField({
  label: 'Corner',
  hint: 'East or south of the origin.',
  unit: 'm',
  min: -MAX_COORDINATE_M,
  max: MAX_COORDINATE_M,
  step: 1,
  initial: 0,
});

export type Plot = {
  /** The corners of the boundary in order, either way round; null for no boundary. */
  boundaryM: Corner[] | null;
  heightCapM: number | null;
  keepOuts?: KeepOut[];
};

export const createPlot = (): Plot => ({ boundaryM: null, heightCapM: null });
