// Validates a design.
import { z } from 'zod';
import {
  type Fields,
  InputError,
  listOf,
  MAX_COASTERS,
  MAX_DEVICES_PER_SECTION,
  MAX_SECTIONS,
  MAX_SPLINE_POINTS,
  MAX_TRACK_LENGTH_M,
  nameSchema,
  numberField,
  numberWithin,
  quoted,
  schemasOf,
} from '../../core';
import {
  BODY_KINDS,
  type CarBody,
  DEVICE_KINDS,
  type Device,
  DISPATCH_FIELDS,
  OPERATION_FIELDS,
  TRAIN_FIELDS,
} from '../../dynamics';
import { FORCE_FIELDS, joinSchema, pinSchema, SECTION_KINDS, START_FIELDS } from '../../sections';
import { siteSchema } from '../../site';
import { ARTICLE_SETTING_FIELDS } from './articles';
import { coasterWithId, nameKeyOf } from './coasters';
import { type Design, FORMAT_NAME, FORMAT_VERSION, type Section, type TrackDesign } from './design';
import { DESIGN_CONDITION_FIELDS } from './designConditions';
import { instrumentsSchema, isOnCar, ownedBy } from './instruments';
import { LOOK_FIELDS } from './look';
import { migrated, pathInFile } from './migrations';
import { faultInSupports } from './supportFaults';
import { supportsSchema } from './supportsSchema';

const rangeEnd = { unit: 'm', min: -MAX_TRACK_LENGTH_M, max: MAX_TRACK_LENGTH_M, step: 1, initial: 0 } as const;
const rangeHint = 'From the section’s start. A negative number counts back from its end.';

export const DEVICE_RANGE_FIELDS = {
  fromM: numberField({ ...rangeEnd, label: 'From', hint: rangeHint }),
  toM: numberField({ ...rangeEnd, label: 'To', hint: rangeHint }),
};

export const AUTO_BANK_FIELDS = {
  lateralG: numberField({
    label: 'Lateral g',
    hint: 'The sideways force to leave in turns. At 0 riders are pressed straight into their seats.',
    unit: 'g',
    min: 0,
    max: 2,
    step: 0.1,
    initial: 0,
  }),
};

/** Objects are strict throughout: an unknown key would otherwise be lost on the next save. */
function oneOfKinds<Value>(kinds: Record<string, { fields: Fields }>, before: z.ZodRawShape, after: z.ZodRawShape) {
  const [first, ...rest] = Object.entries(kinds).map(([kind, { fields }]) =>
    z.strictObject({ ...before, kind: z.literal(kind), ...schemasOf(fields), ...after }),
  );
  const error = `must be one of ${Object.keys(kinds).join(', ')}`;
  return z.discriminatedUnion('kind', [first, ...rest], { error }) as unknown as z.ZodType<Value>;
}

const range = z.object(schemasOf(DEVICE_RANGE_FIELDS)).partial().shape;
const mark = z.literal(true, { error: 'must be true, or left out' }).optional();
const device = oneOfKinds<Device>(DEVICE_KINDS, {}, { ...range, isInferred: mark });
const energyHeight = numberWithin(rangeEnd);
const autoBank = z.strictObject({
  ...schemasOf(AUTO_BANK_FIELDS),
  energyHeightsM: listOf(energyHeight, MAX_SPLINE_POINTS).refine((list) => list.length > 0, 'must not be empty'),
});
const section = oneOfKinds<Section>(
  SECTION_KINDS,
  { id: nameSchema, name: nameSchema },
  {
    autoBank: autoBank.optional(),
    pin: pinSchema.optional(),
    inflow: joinSchema.optional(),
    isSlack: mark,
    isReturn: mark,
    devices: listOf(device, MAX_DEVICES_PER_SECTION).default([]),
  },
);

const hasDistinctIds = (sections: Section[]): boolean => new Set(sections.map(({ id }) => id)).size === sections.length;

const MAX_ROWS = TRAIN_FIELDS.cars.max * TRAIN_FIELDS.rowsPerCar.max;
const row = numberWithin({ min: 1, max: MAX_ROWS, isWhole: true });
const seatPlace = z.tuple([row, TRAIN_FIELDS.seatsPerRow.schema], { error: 'must be a pair of numbers, row and seat' });
const train = z.strictObject({
  ...schemasOf(TRAIN_FIELDS),
  body: oneOfKinds<CarBody>(BODY_KINDS, {}, {}).optional(),
  emptySeats: listOf(seatPlace, MAX_ROWS * TRAIN_FIELDS.seatsPerRow.max).optional(),
});
const track = z.strictObject({
  id: nameSchema,
  name: nameSchema,
  isHidden: mark,
  isLocked: mark,
  designedFor: z.strictObject({ ...schemasOf(DESIGN_CONDITION_FIELDS), train: train.optional() }),
  train,
  start: z.strictObject({
    ...schemasOf(START_FIELDS),
    forces: z.strictObject(schemasOf(FORCE_FIELDS)).optional(),
    isSpeedInferred: mark,
  }),
  look: z.strictObject(schemasOf(LOOK_FIELDS)),
  operation: z.strictObject({
    ...schemasOf(OPERATION_FIELDS),
    dispatch: z.strictObject(schemasOf(DISPATCH_FIELDS)).optional(),
  }),
  sections: listOf(section, MAX_SECTIONS).refine(hasDistinctIds, 'must each have an id of their own'),
  supports: supportsSchema.optional(),
});

/** Each coaster must be told from those before it, by id and by name, and so must its sections by id. */
function checkDistinct(coasters: TrackDesign[], context: z.RefinementCtx): void {
  const sectionIds = new Set<string>();
  coasters.forEach(({ id, name, sections }, index) => {
    const refuse = (message: string, ...path: PropertyKey[]): void =>
      context.addIssue({ code: 'custom', message, path: [index, ...path] });
    const earlier = coasters.slice(0, index);
    if (earlier.some((other) => other.id === id)) refuse(`is ${quoted(id)}, the id of another coaster`, 'id');
    if (coasters.length > 1 && nameKeyOf(name) === '')
      refuse('must not be empty in a design of several coasters', 'name');
    if (earlier.some((other) => nameKeyOf(other.name) === nameKeyOf(name)))
      refuse(`is ${quoted(name)}, the name of another coaster`, 'name');
    const shared = sections.findIndex((each) => sectionIds.has(each.id));
    if (shared >= 0)
      refuse(`is ${quoted(sections[shared].id)}, the id of a section of another coaster`, 'sections', shared, 'id');
    for (const each of sections) sectionIds.add(each.id);
  });
}

const tracks = listOf(z.unknown(), MAX_COASTERS)
  .refine((list) => list.length > 0, 'must hold a coaster')
  .pipe(z.array(track).superRefine(checkDistinct));

const designSchema: z.ZodType<Design> = z.strictObject({
  format: z.literal(FORMAT_NAME),
  version: z.literal(FORMAT_VERSION),
  name: nameSchema,
  site: siteSchema,
  tracks: tracks as unknown as z.ZodType<Design['tracks']>,
  instruments: instrumentsSchema.optional(),
  articles: z.strictObject(schemasOf(ARTICLE_SETTING_FIELDS)).optional(),
});

function describeIssue(issue: z.core.$ZodIssue, candidate: unknown): string {
  const field = z.core.toDotPath(pathInFile(candidate, issue.path)) || 'the design';
  if (issue.code === 'unrecognized_keys') return `${field} has an unknown field, ${quoted(issue.keys[0])}`;
  // Our schemas word a complaint to follow the field's name. Where they give none, zod supplies a sentence of its own.
  const isZodsWording = issue.message === z.config().localeError?.(issue as z.core.$ZodRawIssue);
  if (!isZodsWording) return `${field} ${issue.message}`;
  return issue.input === undefined ? `${field} is missing` : `${field}: ${issue.message}`;
}

/** One on a car must be on a coaster of the design. If it names none, it is on the first. */
function withInstrumentsOwned(design: Design): Design {
  const { instruments, tracks } = design;
  for (const kind of ['cameras', 'sensors'] as const) {
    instruments?.[kind].forEach((each, index) => {
      const id = isOnCar(each) ? each.coasterId : undefined;
      if (id !== undefined && !coasterWithId(design, id))
        throw new InputError(
          `instruments.${kind}[${index}].coasterId is ${quoted(id)}, which no coaster has as its id`,
        );
    });
  }
  return instruments && tracks.length > 1 ? { ...design, instruments: ownedBy(tracks[0].id, instruments) } : design;
}

/** The one way in for a design of any released format, from a file or from the page. */
export function validateDesign(candidate: unknown): Design {
  const result = designSchema.safeParse(migrated(candidate), { reportInput: true });
  if (!result.success) throw new InputError(describeIssue(result.error.issues[0], candidate));
  for (const [index, { supports, sections }] of result.data.tracks.entries()) {
    const fault = supports && faultInSupports(supports, sections);
    if (fault) throw new InputError(`tracks[${index}].supports.${z.core.toDotPath(fault.path)} ${fault.message}`);
  }
  return withInstrumentsOwned(result.data);
}

/** For an edit of supports, which could take them past a limit. */
export function checkSupports({ supports, sections }: TrackDesign): void {
  if (!supports) return;
  const issue = supportsSchema.safeParse(supports).error?.issues[0] ?? faultInSupports(supports, sections);
  if (issue)
    throw new InputError(`That is past what a design can hold: ${z.core.toDotPath(issue.path)} ${issue.message}.`);
}
