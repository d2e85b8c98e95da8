// Which handles a selection has, where they stand, and what dragging them changes.

import { Vector3 } from 'three';
import type { RideView, SectionView } from '../../../shared/analysis';
import type { HandleRole } from '../../../shared/core';
import { evenSteps } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { bankOfPoint, fieldsOf, sectionsGivingWay } from '../../../shared/design';
import { FORWARD, Frame, frameAt, LEFT, UP } from '../../../shared/geometry';
import { bankedPointOf, entryPointOf } from '../../../shared/sections';
import { MEASURES } from '../../../shared/tools';
import type { Change } from '../../state/document/documentStore';
import { settingField } from '../../state/editing/fieldChanges';
import { realBanksOf } from '../../state/editing/realBank';
import {
  asBanked,
  bankingPoints,
  movingPoint,
  POINT_BANK_FIELD,
  POINT_OFFSETS,
  type SplineSection,
  spaceOf,
} from '../../state/editing/splineActions';
import type { KnobSpec } from '../../view/handles/handleLayout';

export interface HandleSpec extends KnobSpec {
  role: HandleRole;
  value: number;
  changeTo(value: number): Change;
}

export interface EndSpec extends KnobSpec {
  sectionId: string;
}

export const END_FIELDS = {
  x: { ...MEASURES.exitEast, label: 'East' },
  z: { ...MEASURES.exitSouth, label: 'South' },
  y: { ...MEASURES.exitHeight, label: 'Height' },
};

/** A metre more of radius moves the end of a turn by several. */
const RADIUS_GAIN = 0.25;
const HEIGHT_SAMPLES = 40;
/** Short of the very end, which on a circuit is the start again. */
const END_INSET_M = 0.01;

function rightOf(frame: Frame): Vector3 {
  const level = new Vector3().crossVectors(frame.axis(FORWARD), UP);
  return level.length() > 0.2 ? level.normalize() : frame.axis(LEFT).negate();
}

function placeOf(
  role: HandleRole,
  section: Section,
  view: RideView,
  { startM, endM }: SectionView,
): Pick<HandleSpec, 'anchor' | 'direction' | 'gain'> {
  const at = (distanceM: number): Frame => frameAt(view.bones, distanceM, new Frame());
  const end = at(endM - END_INSET_M);
  const middle = at((startM + endM) / 2);
  const side = 'side' in section && section.side === 'left' ? -1 : 1;
  switch (role) {
    case 'length':
      // A radius grows outward from the middle of the turn.
      if ('radiusM' in section)
        return { anchor: middle.position, direction: rightOf(middle).multiplyScalar(-side), gain: RADIUS_GAIN };
      return { anchor: end.position, direction: end.axis(FORWARD) };
    case 'turn':
      return { anchor: end.position, direction: rightOf(end).multiplyScalar(side) };
    case 'pitch':
      return { anchor: end.position, direction: UP.clone() };
    case 'bank':
      return { anchor: middle.position, direction: rightOf(middle).multiplyScalar(side) };
    case 'height': {
      if (section.kind === 'drop') return { anchor: end.position, direction: UP.clone().negate() };
      const places = evenSteps(endM - startM - END_INSET_M, HEIGHT_SAMPLES).map((intoM) => at(startM + intoM).position);
      const top = places.reduce((best, place) => (place.y > best.y ? place : best));
      return { anchor: section.kind === 'connector' ? middle.position : top, direction: UP.clone() };
    }
  }
}

export function sectionHandles(section: Section, view: RideView, placed: SectionView): HandleSpec[] {
  const fields = fieldsOf(section);
  const real = realBanksOf(section, view);
  const values: Record<string, unknown> = { ...section, ...real };
  return Object.entries(fields).flatMap(([key, field]) => {
    if (field.type !== 'number' || !field.handle) return [];
    const changeTo = (value: number): Change => settingField(section, key, field, value, real);
    return {
      role: field.handle,
      field,
      value: values[key] as number,
      changeTo,
      ...placeOf(field.handle, section, view, placed),
    };
  });
}

/** Null where the end is held in place. */
export function endHandle(sections: Section[], view: RideView, { id, endM }: SectionView): EndSpec | null {
  const index = sections.findIndex((section) => section.id === id);
  if (index < 0 || sectionsGivingWay(sections, index).length === 0) return null;
  const { position } = frameAt(view.bones, endM, new Frame());
  return { sectionId: id, field: END_FIELDS.y, anchor: position, direction: UP.clone().negate() };
}

/** A spline point is dragged about directly. These are for its height and its bank. */
export function pointHandles(spline: SplineSection, index: number, view: RideView, placed: SectionView): HandleSpec[] {
  const space = spaceOf(view, placed, spline);
  const positionOf = (point: number): Vector3 =>
    space.toWorld(bankedPointOf(spline.points[point] ?? entryPointOf(spline))).position;
  const anchor = positionOf(index);
  const right = anchor
    .clone()
    .sub(positionOf(index - 1))
    .cross(UP)
    .normalize();
  const { field, axis } = POINT_OFFSETS.up;
  const banked = asBanked(view, spline);
  return [
    {
      role: 'height',
      field,
      value: spline.points[index][axis],
      anchor,
      direction: UP.clone(),
      changeTo: (value) => movingPoint(spline.id, index, axis, value),
    },
    {
      role: 'bank',
      field: POINT_BANK_FIELD,
      value: bankOfPoint(banked, index),
      anchor,
      direction: right,
      changeTo: (value) => bankingPoints(banked, [index], value),
    },
  ];
}
