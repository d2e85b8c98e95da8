// What the library's functions accept. Every option has the range of the command line's option of the same name.
import { z } from 'zod';
import { RESTRAINTS } from '../analysis';
import { checkFileSize, InputError, MAX_RECORDING_S, numberWithin, quoted, UNITS } from '../core';
import { ARTICLE_KINDS } from '../design';
import { DEVICE_KINDS, OPERATION_FIELDS, TRAIN_FIELDS } from '../dynamics';
import { CSV_DIALECTS, EXPORT_FIELDS, IMPORT_FIELDS, WRITTEN_FORMATS } from '../formats';
import { ROW_FIELD } from '../pipeline';
import { STRUCTURE_REPORTS } from '../report';
import { FORCE_LEVELS, pullField, SECTION_KINDS, START_FIELDS } from '../sections';
import { FORCE_UNITS, PHONE_DIRECTIONS, SAMPLE_RATE_HZ, TIME_UNITS } from '../studies';
import { PIECE_NAMES } from '../tools';

const oneOf = <const Value extends string>(values: readonly Value[]): z.ZodType<Value> =>
  z.literal(values, { error: `must be one of ${values.join(', ')}` });
const keyOf = <Key extends string>(table: Record<Key, unknown>): z.ZodType<Key> => oneOf(Object.keys(table) as Key[]);

const NOT_AN_OBJECT = { error: 'must be an object' };

/** Every option may be left out. An unknown one is refused, since a misspelt one would otherwise do nothing. */
function optionsOf<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape).join(', ');
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === 'unrecognized_keys' ? `has no ${quoted(issue.keys[0])}. It can have ${known}` : NOT_AN_OBJECT.error;
  return z.strictObject(shape, { error }).partial();
}

const text = z.string({ error: 'must be text' });
const flag = z.boolean({ error: 'must be true or false' });
const timeS = numberWithin({ min: 0, max: MAX_RECORDING_S, unit: 's' });
const column = z.union([text.min(1), z.int().min(1)], { error: 'must be a column’s name, or its number from 1' });
const axis = z.union([oneOf(PHONE_DIRECTIONS), timeS], {
  error: `must be ${PHONE_DIRECTIONS.join(', ')} or a time in seconds`,
});
const period = z
  .strictObject({ startS: timeS, endS: z.number() })
  .refine(({ startS, endS }) => endS > startS, 'must end after it starts');
const dialect = keyOf(CSV_DIALECTS);

const IMPORT = {
  spline: IMPORT_FIELDS.line.schema,
  heartline: TRAIN_FIELDS.heartlineM.schema,
  units: IMPORT_FIELDS.unit.schema,
  scale: IMPORT_FIELDS.scale.schema,
  up: IMPORT_FIELDS.upAxis.schema,
  smoothing: IMPORT_FIELDS.smoothingM.schema,
  ease: flag,
  closeGap: flag,
  devices: flag,
  raise: flag,
  track: IMPORT_FIELDS.track.schema,
  splines: flag,
};

const RECORDING = {
  timeColumn: column,
  forceColumns: z.tuple([column, column, column], { error: 'must be three columns' }),
  sampleRate: numberWithin(SAMPLE_RATE_HZ),
  timeUnit: keyOf(TIME_UNITS),
  forceUnit: keyOf(FORCE_UNITS),
  phoneUp: axis,
  phoneForward: axis,
  seating: TRAIN_FIELDS.seating.schema,
  mirror: flag,
  trim: z.union([oneOf(['waiting', 'none']), period], { error: 'must be waiting, none or { startS, endS }' }),
};

const RIDE = {
  speed: START_FIELDS.speedMps.schema,
  cars: TRAIN_FIELDS.cars.schema,
  carLength: TRAIN_FIELDS.carLengthM.schema,
  row: ROW_FIELD.schema,
  seat: TRAIN_FIELDS.seatsPerRow.schema,
  trains: OPERATION_FIELDS.trains.schema,
  dwell: OPERATION_FIELDS.dwellS.schema,
  heartline: TRAIN_FIELDS.heartlineM.schema,
  friction: TRAIN_FIELDS.friction.schema,
  frictionModel: TRAIN_FIELDS.frictionModel.schema,
  drag: TRAIN_FIELDS.dragPerM.schema,
  coaster: text,
};

const ANALYSIS = {
  sensor: text,
  review: flag,
  structure: flag,
  articles: flag,
  article: keyOf(ARTICLE_KINDS),
  restraint: keyOf(RESTRAINTS),
};

const force = z.union([keyOf(FORCE_LEVELS), pullField.schema], {
  error: `must be ${Object.keys(FORCE_LEVELS).join(', ')} or a number from ${pullField.min} to ${pullField.max} g`,
});
const fixed = z.never({ error: 'cannot be set' }).optional();
const device = z.looseObject({ kind: keyOf(DEVICE_KINDS) }, NOT_AN_OBJECT);

export const SCHEMAS = {
  open: optionsOf({ name: text, ...IMPORT, ...RECORDING }).refine(
    ({ sampleRate, timeColumn, timeUnit }) => sampleRate === undefined || (timeColumn ?? timeUnit) === undefined,
    'cannot have sampleRate with timeColumn or timeUnit',
  ),
  analyze: optionsOf({ ...RIDE, ...ANALYSIS }).refine(
    ({ sensor, row, seat }) => sensor === undefined || (row ?? seat) === undefined,
    'cannot have sensor with row or seat',
  ),
  compare: optionsOf({ ...RIDE, fit: flag }),
  reportKind: oneOf(['forces', 'allSeats', 'sections', 'findings', 'landings', ...STRUCTURE_REPORTS, 'html', 'text']),
  report: optionsOf({ dialect, units: keyOf(UNITS) }),
  csv: optionsOf({ dialect }),
  exportFormat: oneOf(WRITTEN_FORMATS),
  export: optionsOf({
    spline: EXPORT_FIELDS.line.schema,
    spacing: EXPORT_FIELDS.spacingM.schema,
    heartline: TRAIN_FIELDS.heartlineM.schema,
    coaster: text,
  }),
  text,
  duplicate: optionsOf({ mirror: flag }),
  place: optionsOf({
    xM: START_FIELDS.xM.schema,
    yM: START_FIELDS.yM.schema,
    zM: START_FIELDS.zM.schema,
    headingDeg: START_FIELDS.headingDeg.schema,
  }),
  sectionKind: keyOf(SECTION_KINDS),
  add: optionsOf({ after: text }),
  piece: oneOf(PIECE_NAMES),
  addPiece: optionsOf({ force, side: oneOf(['left', 'right']), after: text }),
  group: oneOf(['train', 'start', 'operation', 'look', 'plot', 'designedFor']),
  // The design's own schema checks the rest of these, once they are in it.
  values: z.looseObject({}, NOT_AN_OBJECT),
  sectionValues: z.looseObject(
    { id: fixed, kind: fixed, devices: z.array(device, { error: 'must be a list' }).optional() },
    NOT_AN_OBJECT,
  ),
};

/** `name` is what a complaint calls the argument. */
export function checked<Value>(schema: z.ZodType<Value>, argument: unknown, name: string): Value {
  const result = schema.safeParse(argument);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`${path.length > 0 ? z.core.toDotPath([name, ...path]) : name} ${message}`);
}

/** No file that can be opened is one short line that ends in an extension. */
const FILE_NAME = /^.{1,1000}\.[a-z][a-z\d]{1,7}$/i;

/** A copy, since a file may be read again after its caller has reused the buffer. */
export function bytesOf(contents: unknown): Uint8Array {
  if (typeof contents === 'string' && FILE_NAME.test(contents))
    throw new InputError('open() takes a file’s contents, not its name. Read the file first');
  if (typeof contents === 'string') return new TextEncoder().encode(contents);
  const view = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
  if (!ArrayBuffer.isView(view))
    throw new InputError('open() takes a file’s contents, as a Uint8Array, an ArrayBuffer or a string');
  checkFileSize(view.byteLength);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength).slice();
}
