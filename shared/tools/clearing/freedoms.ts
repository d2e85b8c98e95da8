// The numbers that may give way to clear a clash: sections' own values, the points of splines, and the start.

import { Vector3 } from 'three';
import { roundTo, type Unknown } from '../../core';
import type { Design, SectionOf } from '../../design';
import { changeSettings, hasStation, isJunction, labelOfId, movePoints, sectionsOf } from '../../design';
import { distancesThrough } from '../../geometry';
import { bankedPointOf, entryPointOf, START_FIELDS } from '../../sections';
import { changesIn, type Parameter, parametersOf, withValues } from '../solve/parameters';
import type { Change } from './change';

/** A spline is moved in smooth humps, which reach this far each way and are about half as far apart. */
const FALLOFF_M = 50;
const MOST_HUMPS = 4;
const POINT_RANGE = { start: 0, min: -30, max: 30, scale: 5 };
/** Along a spline's own axes, as its first rider faces. */
const WAYS = [
  ['left', 'right'],
  ['down', 'up'],
  ['ahead', 'back'],
];
const START_SCALES = { xM: 5, zM: 5, yM: 2, headingDeg: 5 };

export interface Freedom extends Unknown {
  /** The section that it changes; null for the start. */
  sectionId: string | null;
  /** Gives it a value in a design where other freedoms may have theirs, and says what that changed. */
  set(design: Design, value: number): Change;
}

function valueFreedom(parameter: Parameter): Freedom {
  const { sectionId, start, min, max, scale } = parameter;
  const set = (before: Design, value: number): Change => {
    const design = withValues(before, [parameter], [value]);
    return { design, changes: changesIn(design, [parameter]), notes: [] };
  };
  return { sectionId, start, min, max, scale, set };
}

function pointFreedom(sectionId: string, index: number, axis: number): Freedom {
  const set = (before: Design, shiftM: number): Change => {
    const shift = new Vector3().setComponent(axis, shiftM);
    const sectionName = labelOfId(sectionsOf(before), sectionId) ?? '';
    const label = `Point ${index + 1}, moved ${WAYS[axis][Number(shiftM > 0)]}`;
    const changes = [{ sectionId, sectionName, label, unit: 'm' as const, from: 0, to: Math.abs(shiftM) }];
    return { design: movePoints(before, sectionId, [index], { shift }, FALLOFF_M), changes, notes: [] };
  };
  return { sectionId, ...POINT_RANGE, set };
}

/** At points spread along it, of which those nearest `share` of its length are taken. */
function splineFreedoms(spline: SectionOf<'spline'>, share: number): Freedom[] {
  const [, ...distancesM] = distancesThrough([entryPointOf(spline), ...spline.points].map(bankedPointOf));
  const lengthM = distancesM[distancesM.length - 1];
  const offM = (index: number): number => Math.abs(distancesM[index] - share * lengthM);
  const humps: number[] = [];
  for (const index of [...distancesM.keys()].sort((a, b) => offM(a) - offM(b))) {
    const isApart = humps.every((other) => Math.abs(distancesM[other] - distancesM[index]) > FALLOFF_M / 2);
    if (isApart && humps.length < MOST_HUMPS) humps.push(index);
  }
  return humps.flatMap((index) => [0, 1, 2].map((axis) => pointFreedom(spline.id, index, axis)));
}

/** `share` is how far along the section the clash is, or the end that is nearer to it. */
export function freedomsOf(design: Design, index: number, share: number): Freedom[] {
  const section = sectionsOf(design)[index];
  if (section.kind === 'spline') return splineFreedoms(section, share);
  if (hasStation(section)) return [];
  // A device belongs to the train's running, and a curve's timing is its character.
  const isOfShape = ({ key, unit }: Parameter): boolean =>
    !key.startsWith('devices.') && !key.endsWith('.at') && !(isJunction(section) && ['s', 'm/s'].includes(unit));
  return parametersOf(section).filter(isOfShape).map(valueFreedom);
}

/** These move the station, and the whole ride with it. */
export function startFreedoms(original: Design): Freedom[] {
  return Object.entries(START_SCALES).map(([key, scale]) => {
    const name = key as keyof typeof START_SCALES;
    const { label, unit, min, max } = START_FIELDS[name];
    const from = original.tracks[0].start[name];
    const set = (before: Design, value: number): Change => {
      const to = roundTo(value, 4);
      const change = { sectionId: '', sectionName: 'Start', label, unit, from, to };
      return { design: changeSettings(before, 'start', { [key]: to }), changes: [change], notes: [] };
    };
    return { sectionId: null, start: from, min, max, scale, set };
  });
}
