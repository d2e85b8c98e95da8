// The ways in which a section can be reshaped to ease its forces.
import { autoBankSections } from '../assist/autoBankSections';
import { toSpline } from '../assist/toSpline';
import { type CurveSection, curveNamesOf, hasCurves, keyframesOf, valueFieldOf } from '../design/curves';
import type { Design, Section } from '../design/design';
import { changeSection, sectionsOf } from '../design/edits';
import { unlessRefused } from '../errors';
import { clamp, roundTo } from '../math/scalar';
import type { CurveName } from '../track/curves/curveSection';
import type { Cure } from './cure';
import { changesIn, type Parameter, parametersOf, withValues } from './parameters';

/** What a whole dose takes off a curve, as a share of how far it strays from rest. */
const SOFTENING = 0.2;
const HAULING_DEVICES = ['station', 'lift', 'cableLift'];

export interface Remedy {
  key: string;
  isAllOrNothing?: boolean;
  /** A dose of 1 is a sizeable change. Null if it changes nothing. */
  apply(dose: number): Cure | null;
}

/** Rounded to figures that a person would type. */
function nudging(design: Design, parameter: Parameter, sign: number): Remedy {
  const { key, start, scale, min, max } = parameter;
  const decimals = clamp(Math.ceil(-Math.log10(scale / 20)), 0, 4);
  return {
    key,
    apply(dose) {
      const value = clamp(roundTo(start + sign * dose * scale, decimals), min, max);
      const changed = withValues(design, [parameter], [value]);
      return changed === design ? null : { design: changed, changes: changesIn(changed, [parameter]), notes: [] };
    },
  };
}

/** Draws a curve's keyframes on one side of rest towards it. */
function softening(design: Design, section: CurveSection & Section, curve: CurveName, side: number): Remedy {
  const rest = curve === 'verticalG' ? 1 : 0;
  const keyframes = keyframesOf(section, curve);
  const strayOf = (value: number): number => Math.max(0, side * (value - rest));
  const { label, unit } = valueFieldOf(section, curve);
  const from = rest + side * Math.max(0, ...keyframes.map(({ value }) => strayOf(value)));
  return {
    key: `${curve} ${side}`,
    apply(dose) {
      if (from === rest) return null;
      const softened = (value: number): number => roundTo(value - side * dose * SOFTENING * strayOf(value), 2);
      const changed = keyframes.map((keyframe) => ({ ...keyframe, value: softened(keyframe.value) }));
      const name = `${label}, ${side > 0 ? 'highest' : 'lowest'} keyframes`;
      const change = { sectionName: section.name, label: name, unit, from, to: softened(from) };
      return { design: changeSection(design, section.id, { [curve]: changed }), changes: [change], notes: [] };
    },
  };
}

function wholesale(key: string, note: string, change: () => Design): Remedy {
  let design: Design | null | undefined;
  return {
    key,
    isAllOrNothing: true,
    apply() {
      if (design === undefined) design = unlessRefused(change);
      return design && { design, changes: [], notes: [note] };
    },
  };
}

/** A smoothed spline is a new section, which takes the old one's id so that its findings can be followed. */
function smoothed(design: Design, index: number): Design {
  const { id } = sectionsOf(design)[index];
  const replaced = toSpline(design, [id], true);
  return changeSection(replaced, sectionsOf(replaced)[index].id, { id });
}

export function remediesFor(design: Design, index: number): Remedy[] {
  const section = sectionsOf(design)[index];
  const bothWays = <Each>(remedyFor: (sign: number) => Each): Each[] => [remedyFor(1), remedyFor(-1)];
  // One keyframe at a time would be too many trials, so curves are softened whole.
  const isKeyframe = ({ key }: Parameter): boolean => hasCurves(section) && /\.(value|at)$/.test(key);
  // A crawl up the lift would ease many a force, and is no cure.
  const isOfLift = ({ key }: Parameter): boolean =>
    section.devices.some(({ kind }, index) => HAULING_DEVICES.includes(kind) && key.startsWith(`devices.${index}.`));
  const nudges = parametersOf(section)
    .filter((parameter) => !isKeyframe(parameter) && !isOfLift(parameter))
    .flatMap((parameter) => bothWays((sign) => nudging(design, parameter, sign)));
  if (hasCurves(section)) {
    const curves = curveNamesOf(section);
    return [...curves.flatMap((curve) => bothWays((side) => softening(design, section, curve, side))), ...nudges];
  }
  const banking = wholesale('bank', 'Banks it for the speed that the train has now.', () =>
    autoBankSections(design, [section.id], section.autoBank?.lateralG ?? 0),
  );
  const smoothing = wholesale('smooth', 'Smooths it.', () => smoothed(design, index));
  return [banking, ...(section.kind === 'spline' ? [smoothing] : []), ...nudges];
}
