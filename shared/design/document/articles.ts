// What riders may drop, and how it is studied.

import { choiceField, type NumberField, numberField, type ValuesOf } from '../../core';

export type ArticleShape = 'box' | 'cylinder' | 'ball';

type Sizes = [lengthCm: number, widthCm: number, thicknessCm: number];

const kindOf = (
  label: string,
  shape: ArticleShape,
  [lengthCm, widthCm, thicknessCm]: Sizes,
  densityKgPerM3: number,
  dragCoefficient: number,
  bouncePercent: number,
) => ({ label, shape, values: { lengthCm, widthCm, thicknessCm, densityKgPerM3, dragCoefficient, bouncePercent } });

/** Each density spreads a typical mass over the whole shape, hollows and all. */
export const ARTICLE_KINDS = {
  phone: kindOf('Phone', 'box', [15, 7.2, 0.8], 2200, 1.1, 30),
  keys: kindOf('Keys', 'box', [7, 3, 1.5], 2500, 1, 15),
  wallet: kindOf('Wallet', 'box', [11, 9, 2], 600, 1.1, 15),
  camera: kindOf('Action camera', 'box', [7, 5, 3.4], 1300, 1.05, 35),
  shoe: kindOf('Shoe', 'box', [28, 10, 9], 140, 0.9, 40),
  cap: kindOf('Cap', 'cylinder', [9, 19, 9], 35, 1.2, 5),
  bottle: kindOf('Bottle', 'cylinder', [20, 6.2, 6.2], 870, 0.9, 30),
  ball: kindOf('Ball', 'ball', [6.7, 6.7, 6.7], 365, 0.55, 75),
};

export type ArticleKind = keyof typeof ARTICLE_KINDS;

const PHONE = ARTICLE_KINDS.phone.values;

const sizeField = (label: string, hint: string, initial: number): NumberField =>
  numberField({ label, hint, unit: 'cm', min: 0.5, max: 100, step: 0.5, initial });

export const ARTICLE_FIELDS = {
  kind: choiceField({
    label: 'Article',
    hint: 'Choosing one sets its shape, and a typical size, density, drag and bounce.',
    options: Object.fromEntries(Object.entries(ARTICLE_KINDS).map(([kind, { label }]) => [kind, label])) as Record<
      ArticleKind,
      string
    >,
    initial: 'phone',
  }),
  lengthCm: sizeField('Length', 'Along a box, or along a cylinder’s axis.', PHONE.lengthCm),
  widthCm: sizeField('Width', 'Across a box, or the diameter of a cylinder or a ball.', PHONE.widthCm),
  thicknessCm: sizeField('Thickness', 'The third side of a box.', PHONE.thicknessCm),
  densityKgPerM3: numberField({
    label: 'Density',
    hint: 'With its volume, this gives its mass. It floats if it is less dense than water.',
    unit: 'kg/m³',
    min: 10,
    max: 20_000,
    step: 50,
    initial: PHONE.densityKgPerM3,
  }),
  dragCoefficient: numberField({
    label: 'Drag',
    hint: 'Its drag coefficient, for the area that it shows to the air or the water. At 0 it flies a parabola.',
    unit: '',
    min: 0,
    max: 3,
    step: 0.05,
    initial: PHONE.dragCoefficient,
  }),
  bouncePercent: numberField({
    label: 'Bounce',
    hint: 'The share of its speed that it keeps when it strikes steel squarely.',
    unit: '%',
    min: 0,
    max: 100,
    step: 5,
    initial: PHONE.bouncePercent,
  }),
};

export const DROP_FIELDS = {
  heldAt: choiceField({
    label: 'Drop from',
    hint: 'Where the rider holds what you drop. A study always starts from the lap.',
    options: { side: 'Beside the car', overhead: 'Overhead', lap: 'The lap' },
    initial: 'side',
  }),
  collisions: choiceField({
    label: 'Exact hits',
    hint: 'Continuous collision sweeps an article along each step. Without it, a fast one can pass through a rail.',
    options: { all: 'Everywhere', nearby: 'Near trains', off: 'Off' },
    initial: 'all',
  }),
  nearbyM: numberField({
    label: 'Within',
    hint: 'How near to a car an article must be for its collisions to be continuous.',
    unit: 'm',
    min: 1,
    max: 200,
    step: 1,
    initial: 15,
  }),
};

export const STUDY_FIELDS = {
  letGoG: numberField({
    label: 'Loose below',
    hint: 'An article comes loose where the seat presses on it with less than this.',
    unit: 'g',
    min: -2,
    max: 1,
    step: 0.1,
    initial: 0.2,
  }),
  releases: numberField({
    label: 'Releases',
    hint: 'The most that are tried. They are spread over every seat and moment at which one comes loose.',
    unit: '',
    min: 1,
    max: 2000,
    step: 50,
    isWhole: true,
    initial: 150,
  }),
  harmJ: numberField({
    label: 'Warn above',
    hint: 'Gentler hits on a rider or the station are not warned of.',
    unit: 'J',
    min: 0,
    max: 1000,
    step: 1,
    initial: 2,
  }),
};

export const ARTICLE_SETTING_FIELDS = { ...ARTICLE_FIELDS, ...DROP_FIELDS, ...STUDY_FIELDS };

export type Article = ValuesOf<typeof ARTICLE_FIELDS>;
export type ArticleSettings = ValuesOf<typeof ARTICLE_SETTING_FIELDS>;

export const typicalArticle = (kind: ArticleKind): Article => ({ kind, ...ARTICLE_KINDS[kind].values });
