// The curves of a section, whatever its kind.

import { type Fields, type NumberField, numberField } from '../../core';
import { areBuiltAlike, trainMassKg } from '../../dynamics';
import type { CurveName } from '../../sections';
import { type CurveField, extentOf, isCurveField, type Keyframe, PLACE_FIELDS, SECTION_KINDS } from '../../sections';
import { designTrainOf, type SectionDraft, type TrackDesign } from './design';

export type CurveSection<Draft extends SectionDraft = SectionDraft> = Extract<Draft, { kind: 'force' | 'geometric' }>;

/** In the order in which they are shown. None for a section that has no curves. */
export function curveNamesOf({ kind }: SectionDraft): CurveName[] {
  const fields: Fields = SECTION_KINDS[kind].fields;
  return Object.keys(fields).filter((key) => isCurveField(fields[key])) as CurveName[];
}

export const hasCurves = <Draft extends SectionDraft>(section: Draft): section is CurveSection<Draft> =>
  curveNamesOf(section).length > 0;

export function curveFieldOf({ kind }: CurveSection, name: CurveName): CurveField {
  const fields: Fields = SECTION_KINDS[kind].fields;
  return fields[name] as CurveField;
}

/** The range and the unit of a curve's values. */
export const valueFieldOf = (section: CurveSection, name: CurveName): NumberField =>
  curveFieldOf(section, name).values[section.over];

export function keyframesOf(section: CurveSection, name: CurveName): Keyframe[] {
  const curves: Partial<Record<CurveName, Keyframe[]>> = section;
  return curves[name] ?? [];
}

/** In seconds or metres, as its curves run. */
export const curveExtentOf = (section: CurveSection): number =>
  extentOf(curveNamesOf(section).map((name) => keyframesOf(section, name)));

const stretching = { hint: 'Stretches every curve alike. The last keyframe ends the section.' };

const EXTENT_FIELDS = {
  time: numberField({ ...PLACE_FIELDS.time, ...stretching, label: 'Duration', min: 0.1 }),
  distance: numberField({ ...PLACE_FIELDS.distance, ...stretching, label: 'Length', min: 1 }),
};

export const extentFieldOf = ({ over }: CurveSection): NumberField => EXTENT_FIELDS[over];

/** Whether some track depends on speed, and was shaped for other than the train that rides it. */
export function isShapedForOtherTrain(design: TrackDesign): boolean {
  const shapedFor = designTrainOf(design);
  const isOther = !areBuiltAlike(shapedFor, design.train) || trainMassKg(shapedFor) !== trainMassKg(design.train);
  return isOther && design.sections.some(hasCurves);
}
