// A curve of a force or geometric section, as it is saved and edited.
import { z } from 'zod';
import { choiceField, type DataField, type Field, listOf, type NumberField, numberField } from '../../core';

export const MAX_KEYFRAMES = 200;

/** Each runs from 0 to 1. The numbers are its polynomial's coefficients, from that of u on. */
export const EASINGS = {
  smooth: { label: 'Smooth', coefficients: [0, 3, -2] },
  smoother: { label: 'Smoother', coefficients: [0, 0, 10, -15, 6] },
  linear: { label: 'Linear', coefficients: [1] },
  easeIn: { label: 'Ease in', coefficients: [0, 1] },
  easeOut: { label: 'Ease out', coefficients: [2, -1] },
  // One after the other, these two make the bump 16u²(1 − u)².
  early: { label: 'Smooth, early', coefficients: [0, 4, -4, 1] },
  late: { label: 'Smooth, late', coefficients: [0, 2, 0, -1] },
};

export type EasingName = keyof typeof EASINGS;

export interface Keyframe {
  /** Seconds or metres from the section's start. At 0 the curve has the value that it inherits. */
  at: number;
  value: number;
  /** How the curve gets here from the keyframe before. */
  easing: EasingName;
}

export const overField = choiceField({
  label: 'Curves over',
  hint: 'Over time, a faster train makes the section longer. Over distance, its length is fixed.',
  options: { time: 'Time', distance: 'Distance' },
  initial: 'time',
});

export type Over = (typeof overField)['initial'];

const place = { label: 'At', hint: 'From the start of the section.', initial: 1 };

/** A keyframe's place. The last keyframe of any curve ends the section. */
export const PLACE_FIELDS: Record<Over, NumberField> = {
  time: numberField({ ...place, unit: 's', min: 0.01, max: 120, step: 0.1 }),
  distance: numberField({ ...place, unit: 'm', min: 0.01, max: 2000, step: 1 }),
};

const EASING_LABELS = Object.fromEntries(Object.entries(EASINGS).map(([name, { label }]) => [name, label]));

export const easingField = choiceField({
  label: 'Easing',
  hint: 'How the curve gets here from the keyframe before. The smooth ones leave no corners.',
  options: EASING_LABELS as Record<EasingName, string>,
  initial: 'smooth',
});

export interface CurveField extends DataField<Keyframe[]> {
  /** A keyframe's value, whose unit may depend on what the curve runs over. */
  values: Record<Over, NumberField>;
}

export const isCurveField = (field: Field): field is CurveField => 'values' in field;

const isInOrder = (keyframes: Keyframe[]): boolean =>
  keyframes.every(({ at }, index) => index === 0 || at > keyframes[index - 1].at);

function curveField(values: CurveField['values'], initial: Keyframe[]): CurveField {
  const { label, hint, schema, isSigned } = values.time;
  const keyframe = z.strictObject({ at: PLACE_FIELDS.distance.schema, value: schema, easing: easingField.schema });
  return {
    type: 'data',
    label,
    hint,
    initial,
    values,
    schema: listOf(keyframe, MAX_KEYFRAMES).refine(isInOrder, 'must have its keyframes in order, no two in one place'),
    mirrored: (keyframes) => (isSigned ? keyframes.map((key) => ({ ...key, value: 0 - key.value })) : keyframes),
  };
}

export function forceCurveField(value: NumberField, initial: Keyframe[]): CurveField {
  return curveField({ time: value, distance: value }, initial);
}

export function rateCurveField(
  words: Pick<NumberField, 'label' | 'hint' | 'isSigned'>,
  initial: Keyframe[],
): CurveField {
  const time = numberField({ ...words, unit: '°/s', min: -720, max: 720, step: 5, initial: 0 });
  const distance = numberField({ ...words, unit: '°/m', min: -90, max: 90, step: 0.2, initial: 0 });
  return curveField({ time, distance }, initial);
}

export const keyframe = (at: number, value: number, easing: EasingName = 'smooth'): Keyframe => ({ at, value, easing });

/** Where the last of the curves ends; 0 if none has a keyframe. */
export const extentOf = (curves: readonly (readonly Keyframe[])[]): number =>
  Math.max(0, ...curves.map((keyframes) => keyframes.at(-1)?.at ?? 0));
