// The changes that Fix it may make to a design.

import { clamp, quoted, roundTo, unlessRefused } from '../../core';
import type { Design, Section } from '../../design';
import {
  branchEndIndex,
  type CurveSection,
  changeSection,
  curveNamesOf,
  hasCurves,
  isJunction,
  keyframesOf,
  labelOf,
  replaceSections,
  sectionsOf,
  switchOver,
  valueFieldOf,
} from '../../design';
import { isLaunch, isLift, isStation, isSwingLaunch } from '../../dynamics';
import type { CurveName } from '../../sections';
import { autoBankSections } from '../banking/autoBankSections';
import type { Change } from '../clearing/change';
import { pinSections } from '../reshape/pins';
import { toSpline } from '../reshape/toSpline';
import { changesIn, type Parameter, parametersOf, withValues } from '../solve/parameters';

/** What an amount of 1 takes off a curve, as a share of its distance from its resting value. */
const SOFTENING = 0.2;
const SECTIONS_AT_A_TIME = 3;
const MAX_BEHIND = 12;

/** With one section as it is in `original`. */
export function withoutChangesTo(id: string, { design, changes, notes }: Change, original: Design): Change {
  return {
    design: replaceSections(
      design,
      sectionsOf(original).filter((section) => section.id === id),
    ),
    changes: changes.filter(({ sectionId }) => sectionId !== id),
    notes: notes.filter(({ sectionId }) => sectionId !== id),
  };
}

export interface Adjustment {
  /** Of the section that it changes. */
  index: number;
  isAllOrNothing?: boolean;
  /** An amount of 1 is a sizeable change. Null if it changes nothing. */
  apply(amount: number): Change | null;
}

type SectionAdjustment = Omit<Adjustment, 'index'>;

/** Moves one value up or down, to a figure that a person would type. */
function valueAdjustment(design: Design, parameter: Parameter, sign: number): SectionAdjustment {
  const { start, scale, min, max } = parameter;
  const isSize = min >= 0 && start > 0;
  const decimals = clamp(Math.ceil(-Math.log10(scale / 20)), 0, 4);
  return {
    apply(amount) {
      const step = sign * amount * scale;
      // A size shrinks by shares of itself, so that no amount flattens it.
      const wanted = isSize && sign < 0 ? start * Math.exp(step / start) : start + step;
      const value = clamp(roundTo(wanted, decimals), min, max);
      const changed = withValues(design, [parameter], [value]);
      return changed === design ? null : { design: changed, changes: changesIn(changed, [parameter]), notes: [] };
    },
  };
}

/** Softens a curve: its keyframes on one side of its resting value move towards that value. */
function curveAdjustment(
  design: Design,
  section: CurveSection & Section,
  curve: CurveName,
  side: number,
): SectionAdjustment {
  const rest = curve === 'verticalG' ? 1 : 0;
  const keyframes = keyframesOf(section, curve);
  const strayOf = (value: number): number => Math.max(0, side * (value - rest));
  const { label, unit } = valueFieldOf(section, curve);
  const from = rest + side * Math.max(0, ...keyframes.map(({ value }) => strayOf(value)));
  return {
    apply(amount) {
      if (from === rest) return null;
      const softened = (value: number): number => roundTo(value - side * amount * SOFTENING * strayOf(value), 2);
      const changed = keyframes.map((keyframe) => ({ ...keyframe, value: softened(keyframe.value) }));
      const name = `${label}, ${side > 0 ? 'highest' : 'lowest'} keyframes`;
      const sectionName = labelOf(sectionsOf(design), section);
      const change = { sectionId: section.id, sectionName, label: name, unit, from, to: softened(from) };
      return { design: changeSection(design, section.id, { [curve]: changed }), changes: [change], notes: [] };
    },
  };
}

function allOrNothing(sectionId: string, text: string, change: () => Design): SectionAdjustment {
  let design: Design | null | undefined;
  return {
    isAllOrNothing: true,
    apply() {
      if (design === undefined) design = unlessRefused(change);
      return design && { design, changes: [], notes: [{ sectionId, text }] };
    },
  };
}

/** A smoothed spline is a new section, which takes the old one's id so that its findings can be followed. */
function smoothed(design: Design, index: number): Design {
  const { id } = sectionsOf(design)[index];
  const replaced = toSpline(design, [id], true);
  return changeSection(replaced, sectionsOf(replaced)[index].id, { id });
}

function sectionAdjustmentsFor(design: Design, index: number): SectionAdjustment[] {
  const section = sectionsOf(design)[index];
  const bothWays = <Each>(adjustmentFor: (sign: number) => Each): Each[] => [adjustmentFor(1), adjustmentFor(-1)];
  // One keyframe at a time would be too many trials, so curves are softened whole.
  const isKeyframe = ({ key }: Parameter): boolean => hasCurves(section) && /\.(value|at)$/.test(key);
  // A crawl up the lift would ease many a force, and is no fix.
  const isOfLift = ({ key }: Parameter): boolean =>
    section.devices.some(
      (device, index) => (isStation(device) || isLift(device)) && key.startsWith(`devices.${index}.`),
    );
  // Nor is weakening a launch's motors, since its speed can be set directly.
  const isRating = ({ unit }: Parameter): boolean => unit === 'kN' || unit === 'MW';
  const nudges = parametersOf(section)
    .filter((parameter) => !isKeyframe(parameter) && !isOfLift(parameter))
    .flatMap((parameter) =>
      (isRating(parameter) ? [1] : [1, -1]).map((sign) => valueAdjustment(design, parameter, sign)),
    );
  if (hasCurves(section)) {
    const curves = curveNamesOf(section);
    return [...curves.flatMap((curve) => bothWays((side) => curveAdjustment(design, section, curve, side))), ...nudges];
  }
  const name = quoted(labelOf(sectionsOf(design), section));
  const banking = allOrNothing(section.id, `Banks ${name} for the speed that the train has.`, () =>
    autoBankSections(design, [section.id], section.autoBank?.lateralG ?? 0),
  );
  const smoothing = allOrNothing(section.id, `Smooths ${name}.`, () => smoothed(design, index));
  return [
    ...(section.kind === 'straight' || isJunction(section) ? [] : [banking]),
    ...(section.kind === 'spline' ? [smoothing] : []),
    ...nudges,
  ];
}

const adjustmentsFor = (design: Design, index: number): Adjustment[] =>
  sectionAdjustmentsFor(design, index).map((adjustment) => ({ ...adjustment, index }));

const isDriven = ({ devices }: Section): boolean => devices.some((device) => isLift(device) || isLaunch(device));

/** A train comes to a branch behind its switch from the launch after it, which is later in the list. */
function swingRingsOf(sections: Section[], index: number): number[][] {
  const fork = sections[index].kind === 'switch' ? index : switchOver(sections, index);
  if (fork < 0) return [];
  const end = branchEndIndex(sections, fork);
  const launch = sections.findIndex(({ devices }, at) => at > end && devices.some(isSwingLaunch));
  return [launch < 0 ? [end - 1] : [end - 1, end + 1, launch, launch + 1]];
}

/**
 * In widening rings: the section itself; its neighbours, what drives the train to it, and others that are at fault;
 * and then the rest of the track before it, a few sections at a time.
 */
export function* adjustmentsAround(design: Design, sectionId: string, suspectIds: string[]): Generator<Adjustment[]> {
  const sections = sectionsOf(design);
  const index = sections.findIndex(({ id }) => id === sectionId);
  const indicesWhere = (holds: (section: Section) => boolean): number[] =>
    [...sections.keys()].filter((each) => holds(sections[each]));
  const drives = indicesWhere(isDriven).filter((each) => each < index);
  const suspects = indicesWhere(({ id }) => id !== sectionId && suspectIds.includes(id)).slice(0, SECTIONS_AT_A_TIME);
  const rings = [[index], suspects, [index - 1, ...drives.slice(-2), index + 1], ...swingRingsOf(sections, index)];
  for (let last = index - 2; last >= 0; last -= SECTIONS_AT_A_TIME) {
    rings.push(Array.from({ length: SECTIONS_AT_A_TIME }, (_, back) => last - back));
  }
  const untried = new Set(sections.keys());
  for (const ring of rings) yield ring.flatMap((each) => (untried.delete(each) ? adjustmentsFor(design, each) : []));
}

/** For the given sections, and then for those that place or drive them: back to the pin before the first. */
export function* adjustmentsUpstream(design: Design, ids: string[]): Generator<Adjustment[]> {
  const sections = sectionsOf(design);
  const isGiven = ({ id }: Section): boolean => ids.includes(id);
  const [first, last] = [sections.findIndex(isGiven), sections.findLastIndex(isGiven)];
  const pinned = sections.findLastIndex(({ pin }, index) => pin && index <= first);
  const indices = [...sections.keys()].filter(
    (index) => index <= last && (index >= pinned || isDriven(sections[index])),
  );
  for (const areGiven of [true, false]) {
    const ring = indices.slice(-MAX_BEHIND).filter((index) => isGiven(sections[index]) === areGiven);
    yield ring.flatMap((index) => adjustmentsFor(design, index));
  }
}

/** The change with a pin a little after the section, which keeps the rest of the ride where it is in `before`. */
export function* pinnedAfter(before: Design, index: number, change: Change): Generator<Change> {
  const [next, ...later] = sectionsOf(before).slice(index + 1, index + 4);
  // Slack cannot bend across a junction, though it can bend to one.
  if (!next || next.pin || [sectionsOf(before)[index], next].some(isJunction)) return;
  for (const [order, section] of later.entries()) {
    const { id, pin, kind } = section;
    if (pin || kind === 'branchEnd' || later.slice(0, order).some(isJunction)) return;
    const pinned = unlessRefused(() => pinSections(before, [id]));
    if (!pinned) continue;
    const design = changeSection(change.design, id, {
      pin: sectionsOf(pinned).find((section) => section.id === id)?.pin,
    });
    yield {
      ...change,
      design,
      notes: [
        ...change.notes,
        {
          sectionId: id,
          text: `Pins ${quoted(labelOf(sectionsOf(before), section))}, so that the rest of the ride stays in place.`,
        },
      ],
    };
  }
}
