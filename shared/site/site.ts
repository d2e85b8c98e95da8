import { choiceField, initialValues, numberField, type ValuesOf } from '../core';
import type { Lake } from './lakes';
import { createPlot, type Plot } from './plot';
import type { Reference } from './references';
import type { Scenery } from './scenery';
import { metresField, type PictureSize, PLACEMENT_FIELDS, percentField } from './siteFields';

export const AMBIENCE_FIELDS = {
  timeOfDayH: numberField({
    label: 'Time of day',
    hint: 'The sun rises in the east at 6, stands in the south at 13, and sets at 20.',
    unit: 'h',
    min: 0,
    max: 24,
    step: 0.25,
    initial: 15.5,
  }),
  hazePercent: percentField('Haze', 'How much the distance fades.', 30),
  treesPercent: percentField('Trees', 'How thickly the park is wooded. Trees keep clear of the track.', 50),
};

export const LANDFORM_FIELDS = {
  landform: choiceField({
    label: 'Land',
    hint: 'A heightmap and the brushes add to this.',
    options: { flat: 'Flat', hills: 'Hills' },
    initial: 'flat',
  }),
};

export const HILL_FIELDS = {
  seed: numberField({
    label: 'Seed',
    hint: 'Each number gives other hills.',
    unit: '',
    min: 1,
    max: 9999,
    step: 1,
    initial: 1,
    isWhole: true,
  }),
  hillHeightM: metresField('Hill height', 'Roughly, from a valley to a hilltop.', [1, 24, 200], 1),
  hillWidthM: metresField('Hill width', 'Roughly, from one valley to the next.', [60, 320, 2000], 10),
};

export const HEIGHTMAP_FIELDS = {
  ...PLACEMENT_FIELDS,
  lowM: metresField('Darkest', 'The height of the picture’s darkest part.', [-1000, 0, 1000], 1),
  highM: metresField('Lightest', 'The height of the picture’s lightest part.', [-1000, 30, 1000], 1),
};

export const PLAN_FIELDS = {
  ...PLACEMENT_FIELDS,
  opacityPercent: percentField('Opacity', 'At 0 the plan is hidden.', 95),
};

export type Placement = ValuesOf<typeof PLACEMENT_FIELDS>;

/** `levels` is base64: a little-endian 16-bit number a pixel, row by row from the top left. */
export type Heightmap = PictureSize & ValuesOf<typeof HEIGHTMAP_FIELDS> & { levels: string };

/** `image` is a WebP, JPEG or PNG file in base64. */
export type SitePlan = PictureSize & ValuesOf<typeof PLAN_FIELDS> & { image: string };

/** The ground has a height at every node of a square lattice. */
export const NODE_SPACING_M = 4;
export const PATCH_NODES = 16;

/** What brushes have added to a square of nodes, row by row from its north-west corner. */
export type Patch = { east: number; south: number; risesCm: number[] };

export type Terrain = ValuesOf<typeof LANDFORM_FIELDS & typeof HILL_FIELDS> & {
  heightmap: Heightmap | null;
  patches: Patch[];
  lakes?: Lake[];
};

export type Site = ValuesOf<typeof AMBIENCE_FIELDS> & {
  terrain: Terrain;
  plot: Plot;
  plan: SitePlan | null;
  scenery?: Scenery;
  references?: Reference[];
};

export function createSite(): Site {
  const terrain = { ...initialValues({ ...LANDFORM_FIELDS, ...HILL_FIELDS }), heightmap: null, patches: [] };
  return { ...initialValues(AMBIENCE_FIELDS), terrain, plot: createPlot(), plan: null };
}
