// The numbers in a section that a solver may change.

import type { Fields, NumberField, Unit, Unknown } from '../../core';
import { InputError, roundTo } from '../../core';
import type { Design, Section } from '../../design';
import {
  type Changes,
  type CurveSection,
  changeSection,
  curveExtentOf,
  curveNamesOf,
  fieldsOf,
  hasCurves,
  isMovingTrack,
  keyframesOf,
  labelOfId,
  sectionsOf,
  stretchCurves,
  valueFieldOf,
} from '../../design';
import { DEVICE_KINDS } from '../../dynamics';
import type { CurveName } from '../../sections';
import { PLACE_FIELDS } from '../../sections';

export const MAX_PARAMETERS = 6;
const EXTENT_KEY = 'extent';

/** A keyframe that is being solved for keeps this share of its distance from each neighbour. */
const KEPT_APART = 0.55;
const DECIMALS = 4;

export interface ParameterRef {
  sectionId: string;
  /** A field's name, `extent`, or a path such as `verticalG.2.value` or `devices.0.speedMps`. */
  key: string;
}

export interface Parameter extends ParameterRef, Unknown {
  label: string;
  /** For after the section's name, where `label` would repeat that as the name of its device. */
  shortLabel?: string;
  unit: Unit;
  /** The changes that give it a value, in a section that other parameters may have changed. */
  changesFor(section: Section, value: number): Changes;
}

export interface ParameterChange {
  sectionId: string;
  sectionName: string;
  label: string;
  shortLabel?: string;
  unit: Unit;
  from: number;
  to: number;
}

type SectionParameter = Omit<Parameter, 'sectionId'>;

function numbersIn(fields: Fields, values: object): (Unknown & Pick<Parameter, 'key' | 'label' | 'unit'>)[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    if (field.type !== 'number' || field.isWhole) return [];
    const start: number = Reflect.get(values, key);
    return [{ key, label: field.label, unit: field.unit, ...unknownFor(field, start) }];
  });
}

const unknownFor = ({ min, max, step }: NumberField, start: number): Unknown => ({
  start,
  min,
  max,
  scale: Math.max(Math.abs(start) / 4, Math.min(5 * step, (max - min) / 4)),
});

function fieldParameters(section: Section): SectionParameter[] {
  const isSetByAutoBank = ({ key }: { key: string }): boolean => Boolean(section.autoBank) && /bankDeg$/i.test(key);
  // The speed that an element was shaped for is a fact about the train, and no choice of shape.
  return numbersIn(fieldsOf(section), section)
    .filter((number) => !isSetByAutoBank(number) && (number.key !== 'speedMps' || isMovingTrack(section)))
    .map((number) => ({ ...number, changesFor: (_, value) => ({ [number.key]: value }) }));
}

function deviceParameters({ name, devices }: Section): SectionParameter[] {
  return devices.flatMap((device, index) => {
    const { label, fields } = DEVICE_KINDS[device.kind];
    return numbersIn(fields, device).map((number) => ({
      ...number,
      key: `devices.${index}.${number.key}`,
      label: `${label}: ${number.label.toLowerCase()}`,
      shortLabel: name === label ? number.label.toLowerCase() : undefined,
      changesFor: (section, value) => ({
        devices: section.devices.with(index, { ...section.devices[index], [number.key]: value }),
      }),
    }));
  });
}

export const keyframeKey = (curve: CurveName, index: number, part: 'value' | 'at'): string =>
  `${curve}.${index}.${part}`;

function keyframeParameters(section: CurveSection, curve: CurveName): SectionParameter[] {
  const [places, values] = [PLACE_FIELDS[section.over], valueFieldOf(section, curve)];
  const keyframes = keyframesOf(section, curve);
  return keyframes.flatMap(({ at, value }, index) => {
    const partOf = (part: 'value' | 'at'): Pick<Parameter, 'key' | 'changesFor'> => ({
      key: keyframeKey(curve, index, part),
      changesFor(changed, number) {
        const present = keyframesOf(changed as CurveSection, curve);
        return { [curve]: present.with(index, { ...present[index], [part]: number }) };
      },
    });
    const [before, next] = [keyframes[index - 1]?.at ?? 0, keyframes[index + 1]?.at];
    const room = {
      min: Math.max(places.min, before + KEPT_APART * (at - before)),
      max: next === undefined ? places.max : next - KEPT_APART * (next - at),
    };
    const name = `${values.label} ${index + 1}`;
    return [
      { ...partOf('value'), label: name, unit: values.unit, ...unknownFor(values, value) },
      {
        ...partOf('at'),
        label: `${name}, ${section.over}`,
        unit: places.unit,
        start: at,
        ...room,
        scale: (at - before) / 2,
      },
    ];
  });
}

function curveParameters(section: CurveSection): SectionParameter[] {
  const { unit, max, step } = PLACE_FIELDS[section.over];
  const start = curveExtentOf(section);
  const extent: SectionParameter = {
    key: EXTENT_KEY,
    label: section.over === 'time' ? 'Duration' : 'Length',
    unit,
    start,
    min: Math.min(start, 2 * step),
    max,
    scale: start / 5,
    changesFor: (changed, value) => stretchCurves(changed as CurveSection, value),
  };
  return [extent, ...curveNamesOf(section).flatMap((curve) => keyframeParameters(section, curve))];
}

export function parametersOf(section: Section): Parameter[] {
  const shaping = hasCurves(section) ? curveParameters(section) : fieldParameters(section);
  return [...shaping, ...deviceParameters(section)].map((parameter) => ({ ...parameter, sectionId: section.id }));
}

export function parameterAt(design: Design, { sectionId, key }: ParameterRef): Parameter {
  const section = sectionsOf(design).find(({ id }) => id === sectionId);
  const parameter = section && parametersOf(section).find((candidate) => candidate.key === key);
  if (!parameter) throw new InputError('One of the values to change is no longer in the design.');
  return parameter;
}

/** An extent is set last, since it scales the places of keyframes. */
export function withValues(design: Design, parameters: readonly Parameter[], values: readonly number[]): Design {
  const settings = parameters.map((parameter, index) => ({ ...parameter, value: values[index] }));
  settings.sort((a, b) => Number(a.key === EXTENT_KEY) - Number(b.key === EXTENT_KEY));
  return settings.reduce((changed, { sectionId, changesFor, start, value }) => {
    const section = sectionsOf(changed).find(({ id }) => id === sectionId);
    return section && value !== start
      ? changeSection(changed, sectionId, changesFor(section, roundTo(value, DECIMALS)))
      : changed;
  }, design);
}

export function changesIn(changed: Design, parameters: readonly Parameter[]): ParameterChange[] {
  return parameters.flatMap((parameter) => {
    const { label, shortLabel, unit, start, sectionId } = parameter;
    const sectionName = labelOfId(sectionsOf(changed), sectionId) ?? '';
    const to = parameterAt(changed, parameter).start;
    return to === start ? [] : [{ sectionId, sectionName, label, shortLabel, unit, from: start, to }];
  });
}
