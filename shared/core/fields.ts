// A field is declared once. Validation, the inspector and the command line's ranges all derive from it.

import { z } from 'zod';
import { MAX_NAME_LENGTH } from './limits';
import type { Unit } from './units';

/** The drag handle in the 3D view that changes a field. */
export type HandleRole = 'length' | 'turn' | 'pitch' | 'height' | 'bank';

interface FieldBase<Value> {
  label: string;
  hint: string;
  initial: Value;
  schema: z.ZodType<Value>;
}

export interface NumberField extends FieldBase<number> {
  type: 'number';
  unit: Unit;
  min: number;
  max: number;
  step: number;
  isWhole?: boolean;
  handle?: HandleRole;
  /** Positive to the right, so that a mirror image has the opposite value. */
  isSigned?: boolean;
}

export interface ChoiceField<Value extends string = string> extends FieldBase<Value> {
  type: 'choice';
  /** The label of each value. */
  options: Record<Value, string>;
}

export interface FlagField extends FieldBase<boolean> {
  type: 'flag';
}

/** In sRGB, as "#rrggbb". */
export interface ColourField extends FieldBase<string> {
  type: 'colour';
}

/** Structured data, such as control points, that no single input edits. */
export interface DataField<Value = unknown> extends FieldBase<Value> {
  type: 'data';
  mirrored(value: Value): Value;
}

export type Field = NumberField | ChoiceField | FlagField | ColourField | DataField;
export type Fields = Record<string, Field>;
export type ValuesOf<Declared extends Fields> = { [Key in keyof Declared]: Declared[Key]['initial'] };

export type Range = [min: number, initial: number, max: number];

type Declaration<Kind extends Field> = Omit<Kind, 'type' | 'schema'>;

type Bounds = Pick<NumberField, 'min' | 'max'> & Partial<Pick<NumberField, 'unit' | 'isWhole'>>;

/** Whatever is wrong with a value, the complaint gives the whole range. */
export function numberWithin({ min, max, unit = '', isWhole }: Bounds): z.ZodType<number> {
  const error = `must be a ${isWhole ? 'whole ' : ''}number from ${min} to ${max} ${unit}`.trim();
  const inRange = z.number({ error }).min(min, { error }).max(max, { error });
  return isWhole ? inRange.int({ error }) : inRange;
}

export function numberField(declaration: Declaration<NumberField>): NumberField {
  return { ...declaration, type: 'number', schema: numberWithin(declaration) };
}

export function choiceField<Value extends string>(
  declaration: Omit<Declaration<ChoiceField<Value>>, 'initial'> & { initial: NoInfer<Value> },
): ChoiceField<Value> {
  const values = Object.keys(declaration.options) as Value[];
  return { ...declaration, type: 'choice', schema: z.literal(values, { error: `must be ${values.join(' or ')}` }) };
}

export function flagField(declaration: Declaration<FlagField>): FlagField {
  return { ...declaration, type: 'flag', schema: z.boolean({ error: 'must be true or false' }) };
}

export function colourField(declaration: Declaration<ColourField>): ColourField {
  const error = 'must be a colour such as "#d93a14"';
  return { ...declaration, type: 'colour', schema: z.string({ error }).regex(/^#[\da-f]{6}$/i, { error }) };
}

/** A field that a file may leave out. It then has its initial value. */
export const optionalInFiles = <Declared extends Field>(field: Declared): Declared => ({
  ...field,
  schema: (field.schema as z.ZodType).default(field.initial),
});

export const nameSchema = z
  .string({ error: 'must be text' })
  .max(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`);

export function listOf<Item>(item: z.ZodType<Item>, max: number): z.ZodType<Item[]> {
  return z.array(item, { error: 'must be a list' }).max(max, `must have at most ${max} entries`);
}

function mapFields(fields: Fields, pick: (field: Field) => unknown): unknown {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, pick(field)]));
}

export function initialValues<Declared extends Fields>(fields: Declared): ValuesOf<Declared> {
  return mapFields(fields, (field) => field.initial) as ValuesOf<Declared>;
}

type SchemasOf<Declared extends Fields> = { [Key in keyof Declared]: z.ZodType<Declared[Key]['initial']> };

export function schemasOf<Declared extends Fields>(fields: Declared): SchemasOf<Declared> {
  return mapFields(fields, (field) => field.schema) as SchemasOf<Declared>;
}
