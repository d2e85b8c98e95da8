import { z } from 'zod';
import {
  listOf,
  MAX_HEIGHTMAP_PIXELS_ACROSS,
  MAX_KEEP_OUT_CORNERS,
  MAX_KEEP_OUTS,
  MAX_LAKES,
  MAX_MODEL_BYTES,
  MAX_OUTLINE_TRIANGLES,
  MAX_PLAN_BYTES,
  MAX_PLAN_PIXELS_ACROSS,
  MAX_PLOT_CORNERS,
  MAX_REACH_M,
  MAX_REFERENCE_BYTES,
  MAX_REFERENCES,
  MAX_SCENERY_BYTES,
  MAX_SCENERY_OBJECTS,
  MAX_SCULPTED_M,
  MAX_TERRAIN_PATCHES,
  nameSchema,
  numberWithin,
  schemasOf,
} from '../core';
import { FEWEST_CORNERS, PATH_FIELDS } from './keepOuts';
import { LAKE_FIELDS } from './lakes';
import { CORNER_FIELD, HEIGHT_CAP_FIELD } from './plot';
import { REFERENCE_FIELDS } from './references';
import { bytesIn, modelOf, SCENERY_FIELDS } from './scenery';
import {
  AMBIENCE_FIELDS,
  HEIGHTMAP_FIELDS,
  HILL_FIELDS,
  LANDFORM_FIELDS,
  PATCH_NODES,
  type Patch,
  PLAN_FIELDS,
  type Site,
} from './site';
import type { Corner, PictureSize } from './siteFields';

/** A little past the limit on coordinates. */
const MAX_PATCH_INDEX = 20_000;

const wholeNumber = (min: number, max: number): z.ZodType<number> => numberWithin({ min, max, isWhole: true });

const base64Length = (bytes: number): number => 4 * Math.ceil(bytes / 3);

const base64 = (maxBytes: number): z.ZodType<string> =>
  z
    .string({ error: 'must be text' })
    .max(base64Length(maxBytes), { error: `must hold at most ${maxBytes} bytes`, abort: true })
    .refine((text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text), 'must be base64');

const pictureSize = (maxPixels: number): { [Key in keyof PictureSize]: z.ZodType<PictureSize[Key]> } => ({
  name: nameSchema,
  columns: wholeNumber(2, maxPixels),
  rows: wholeNumber(2, maxPixels),
});

const heightmap = z
  .strictObject({
    ...pictureSize(MAX_HEIGHTMAP_PIXELS_ACROSS),
    ...schemasOf(HEIGHTMAP_FIELDS),
    levels: base64(2 * MAX_HEIGHTMAP_PIXELS_ACROSS ** 2),
  })
  .refine(
    ({ columns, rows, levels }) => levels.length === base64Length(2 * columns * rows),
    'must have two bytes of levels for each of its pixels',
  );

const plan = z.strictObject({
  ...pictureSize(MAX_PLAN_PIXELS_ACROSS),
  ...schemasOf(PLAN_FIELDS),
  image: base64(MAX_PLAN_BYTES),
});

const reference = z.strictObject({
  ...pictureSize(MAX_PLAN_PIXELS_ACROSS),
  ...schemasOf(REFERENCE_FIELDS),
  isHidden: z.boolean({ error: 'must be true or false' }),
  image: base64(MAX_REFERENCE_BYTES),
});

const patch = z.strictObject({
  east: wholeNumber(-MAX_PATCH_INDEX, MAX_PATCH_INDEX),
  south: wholeNumber(-MAX_PATCH_INDEX, MAX_PATCH_INDEX),
  risesCm: z
    .array(wholeNumber(-100 * MAX_SCULPTED_M, 100 * MAX_SCULPTED_M), { error: 'must be a list' })
    .length(PATCH_NODES ** 2, `must have ${PATCH_NODES ** 2} entries`),
});

const areApart = (patches: Patch[]): boolean =>
  new Set(patches.map(({ east, south }) => `${east} ${south}`)).size === patches.length;

const lengthM = numberWithin({ min: -MAX_REACH_M, max: MAX_REACH_M, unit: 'm' });
const xyz = z.tuple([lengthM, lengthM, lengthM], { error: 'must be three numbers' });
/** The count, up to 65,535 vertices, and the triangles. */
const MAX_OUTLINE_BYTES = 2 + 6 * (65_535 + MAX_OUTLINE_TRIANGLES);

const model = z.strictObject({
  id: nameSchema,
  footM: xyz,
  sizeM: xyz,
  outline: base64(MAX_OUTLINE_BYTES),
  glb: base64(MAX_MODEL_BYTES).nullable(),
});

const scenery = z
  .strictObject({
    objects: listOf(
      z.strictObject({ name: nameSchema, modelId: nameSchema, ...schemasOf(SCENERY_FIELDS) }),
      MAX_SCENERY_OBJECTS,
    ),
    models: listOf(model, MAX_SCENERY_OBJECTS),
  })
  .refine((all) => all.objects.every((object) => modelOf(all, object)), 'must have a model for each object')
  .refine(
    ({ models }) => bytesIn(models) <= MAX_SCENERY_BYTES,
    `must have at most ${MAX_SCENERY_BYTES / 1e6} MB of models`,
  );

const corner = z.tuple([CORNER_FIELD.schema, CORNER_FIELD.schema], { error: 'must be a pair of numbers, x and z' });
const corners = (fewest: number, most: number): z.ZodType<Corner[]> =>
  listOf(corner, most).refine(({ length }) => length >= fewest, `must have at least ${fewest} corners`);

const keepOut = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal('area'),
      name: nameSchema,
      cornersM: corners(FEWEST_CORNERS.area, MAX_KEEP_OUT_CORNERS),
    }),
    z.strictObject({
      kind: z.literal('path'),
      name: nameSchema,
      cornersM: corners(FEWEST_CORNERS.path, MAX_KEEP_OUT_CORNERS),
      ...schemasOf(PATH_FIELDS),
    }),
  ],
  { error: 'must be "area" or "path"' },
);

const plot = z.strictObject({
  boundaryM: corners(FEWEST_CORNERS.area, MAX_PLOT_CORNERS).nullable(),
  heightCapM: HEIGHT_CAP_FIELD.schema.nullable(),
  keepOuts: listOf(keepOut, MAX_KEEP_OUTS).optional(),
});

export const siteSchema: z.ZodType<Site> = z.strictObject({
  ...schemasOf(AMBIENCE_FIELDS),
  terrain: z.strictObject({
    ...schemasOf(LANDFORM_FIELDS),
    ...schemasOf(HILL_FIELDS),
    heightmap: heightmap.nullable(),
    patches: listOf(patch, MAX_TERRAIN_PATCHES).refine(areApart, 'must each have a place of their own'),
    lakes: listOf(z.strictObject({ name: nameSchema, ...schemasOf(LAKE_FIELDS) }), MAX_LAKES).optional(),
  }),
  plot,
  plan: plan.nullable(),
  scenery: scenery.optional(),
  references: listOf(reference, MAX_REFERENCES).optional(),
});
