// The form of a coaster's support overrides. What must hold between their parts is in supportFaults.ts.
import { z } from 'zod';
import {
  listOf,
  MAX_BEAMS_PER_SUPPORT,
  MAX_FOOTER_RADIUS_M,
  MAX_PLACED_BEAMS,
  MAX_PLACED_SUPPORTS,
  MAX_REACH_M,
  MAX_REMOVED_SUPPORTS,
  MAX_SECTIONS,
  MAX_SUPPORT_HEIGHT_M,
  MAX_SUPPORT_REACH_M,
  MAX_TRACK_LENGTH_M,
  nameSchema,
  numberWithin,
} from '../../core';
import { TIMBER_SIZES, TUBE_SIZES } from './sizeNames';
import { SUPPORT_STYLE_FIELDS, type SupportOverrides } from './supports';

const MAX_NODES = 2 * MAX_BEAMS_PER_SUPPORT;

const within = (limitM: number): z.ZodType<number> => numberWithin({ min: -limitM, max: limitM, unit: 'm' });
const indexBelow = (count: number): z.ZodType<number> => numberWithin({ min: 0, max: count - 1, isWhole: true });
const oneOf = (names: string[]): z.ZodType<string> => z.literal(names, { error: `must be ${names.join(' or ')}` });

/** An automatic choice is left out. */
const chosenFrom = ({ options }: { options: object }): z.ZodType<string | undefined> =>
  oneOf(Object.keys(options).filter((name) => name !== 'auto')).optional();

const mark = z.literal(true, { error: 'must be true, or left out' }).optional();
const level = within(MAX_SUPPORT_REACH_M);
const offsetOf = (upright: z.ZodType<number>): z.ZodType =>
  z.tuple([level, upright, level], { error: 'must be a list of three numbers' });

const anchor = z.strictObject({
  sectionId: nameSchema,
  distanceM: within(MAX_TRACK_LENGTH_M),
});

const look = {
  type: chosenFrom(SUPPORT_STYLE_FIELDS.type),
  side: chosenFrom(SUPPORT_STYLE_FIELDS.side),
  colour: SUPPORT_STYLE_FIELDS.colour.schema.optional(),
};

const node = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal(['track', 'neck']),
      at: anchor.optional(),
      alongM: level,
      offsetM: offsetOf(level),
    }),
    z.strictObject({ kind: z.literal(['joint', 'onAutomatic']), offsetM: offsetOf(within(MAX_SUPPORT_HEIGHT_M)) }),
    z.strictObject({
      kind: z.literal('footer'),
      offsetM: z.tuple([level, level], { error: 'must be a pair of numbers' }),
      radiusM: numberWithin({ min: 0.05, max: MAX_FOOTER_RADIUS_M, unit: 'm' }),
      upM: within(MAX_SUPPORT_HEIGHT_M).optional(),
    }),
    z.strictObject({
      kind: z.literal('onBeam'),
      supportId: nameSchema.optional(),
      beam: indexBelow(MAX_BEAMS_PER_SUPPORT),
      share: numberWithin({ min: 0, max: 1 }),
    }),
  ],
  { error: 'must be one of track, neck, joint, footer, onBeam, onAutomatic' },
);

const beam = z.strictObject({
  ends: z.tuple([indexBelow(MAX_NODES), indexBelow(MAX_NODES)], { error: 'must be a pair of indices of nodes' }),
  role: oneOf(['leg', 'brace']),
  size: z.literal([...TUBE_SIZES, ...TIMBER_SIZES], {
    error: 'must be one of the sizes of tube or timber, such as "508x12.5" or "8x8"',
  }),
  isSizeFixed: mark,
});

/** The count is checked first, so that a huge list is refused without being read. */
const limited = (item: z.ZodType, max: number): z.ZodType<unknown[]> => listOf(z.unknown(), max).pipe(z.array(item));

const support = z.strictObject({
  id: nameSchema.refine((id) => id !== '', 'must not be empty'),
  at: anchor,
  heightM: within(MAX_REACH_M),
  isSteep: mark,
  replaces: anchor.optional(),
  ...look,
  isReshaped: mark,
  nodes: limited(node, MAX_NODES),
  beams: limited(beam, MAX_BEAMS_PER_SUPPORT).refine((beams) => beams.length > 0, 'must hold a beam'),
});

const beamCountOf = (supports: unknown[]): number =>
  supports.reduce<number>((count, each) => {
    const { beams } = Object(each);
    return count + (Array.isArray(beams) ? beams.length : 0);
  }, 0);

const style = z.strictObject({
  sectionId: nameSchema,
  ...look,
  spacingM: SUPPORT_STYLE_FIELDS.spacingM.schema.optional(),
});

export const supportsSchema = z.strictObject({
  styles: limited(style, MAX_SECTIONS).default([]),
  removed: limited(anchor, MAX_REMOVED_SUPPORTS).default([]),
  painted: limited(anchor.extend({ colour: SUPPORT_STYLE_FIELDS.colour.schema }), MAX_REMOVED_SUPPORTS).default([]),
  placed: listOf(z.unknown(), MAX_PLACED_SUPPORTS)
    .refine((all) => beamCountOf(all) <= MAX_PLACED_BEAMS, `must have at most ${MAX_PLACED_BEAMS} beams in all`)
    .pipe(z.array(support))
    .default([]),
}) as z.ZodType<SupportOverrides>;
