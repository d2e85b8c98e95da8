// Edits to a section's keyframes. Each returns the curves that it changes, for `changeSection`.
import { clamp, roundTo } from '../../core';
import type { CurveName } from '../../sections';
import { type EasingName, type Keyframe, MAX_KEYFRAMES, PLACE_FIELDS } from '../../sections';
import { type CurveSection, curveExtentOf, curveNamesOf, keyframesOf, valueFieldOf } from '../document/curves';

export type CurveChanges = Partial<Record<CurveName, Keyframe[]>>;

export interface KeyRef {
  curve: CurveName;
  index: number;
}

/** A keyframe, with the curve that it belongs on. */
export type CurveKeyframe = Keyframe & { curve: CurveName };

export interface Move {
  byPlace?: number;
  /** For each curve, in its own unit. */
  byValue?: Partial<Record<CurveName, number>>;
  /** Every keyframe from the first moved one on, in any curve, keeps its distance from that one. */
  ripples?: boolean;
}

/** In seconds or metres: the closest that an edit brings two keyframes of a curve. */
export const LEAST_GAP = 0.01;
const DECIMALS = 6;

export const includesKey = (refs: readonly KeyRef[], { curve, index }: KeyRef): boolean =>
  refs.some((ref) => ref.curve === curve && ref.index === index);

export const keyframeAt = (section: CurveSection, { curve, index }: KeyRef): Keyframe | undefined =>
  keyframesOf(section, curve)[index];

export function keyframesAt(section: CurveSection, refs: readonly KeyRef[]): CurveKeyframe[] {
  return refs.flatMap((ref) => {
    const keyframe = keyframeAt(section, ref);
    return keyframe ? [{ ...keyframe, curve: ref.curve }] : [];
  });
}

export const keyRefsOf = (section: CurveSection, curves = curveNamesOf(section)): KeyRef[] =>
  curves.flatMap((curve) => keyframesOf(section, curve).map((_, index) => ({ curve, index })));

/** Rounds keyframes that are in order, and brings them within their ranges and apart from each other. */
export function normaliseKeyframes(
  section: CurveSection,
  curve: CurveName,
  keyframes: readonly Keyframe[],
): Keyframe[] {
  const [places, values] = [PLACE_FIELDS[section.over], valueFieldOf(section, curve)];
  let earliest = places.min;
  return keyframes.map(({ at, value, easing }, index) => {
    const latest = places.max - LEAST_GAP * (keyframes.length - 1 - index);
    const place = roundTo(clamp(at, earliest, latest), DECIMALS);
    earliest = place + LEAST_GAP;
    return { at: place, value: roundTo(clamp(value, values.min, values.max), DECIMALS), easing };
  });
}

/** A curve that comes out the same is left out, so that an edit with no effect leaves no undo step. */
function changeCurves(section: CurveSection, change: (keyframes: Keyframe[], curve: CurveName) => Keyframe[]) {
  const changes: CurveChanges = {};
  for (const curve of curveNamesOf(section)) {
    const before = keyframesOf(section, curve);
    const after = change(before, curve);
    if (JSON.stringify(after) === JSON.stringify(before)) continue;
    const tidy = normaliseKeyframes(section, curve, after);
    if (JSON.stringify(tidy) !== JSON.stringify(before)) changes[curve] = tidy;
  }
  return changes;
}

/** Scales every place, so that the section ends at `extent`. Values stay as they are. */
export function stretchCurves(section: CurveSection, extent: number): CurveChanges {
  const scale = Math.min(extent, PLACE_FIELDS[section.over].max) / curveExtentOf(section);
  return changeCurves(section, (keyframes) => keyframes.map((key) => ({ ...key, at: key.at * scale })));
}

/** A new keyframe replaces any that is already at its place. A curve that is full takes no more. */
export function addKeyframes(section: CurveSection, added: readonly CurveKeyframe[]): CurveChanges {
  const { min, max } = PLACE_FIELDS[section.over];
  return changeCurves(section, (keyframes, curve) => {
    let result = keyframes;
    for (const { at: wanted, value, easing } of added.filter((key) => key.curve === curve)) {
      const at = clamp(wanted, min, max);
      const others = result.filter((key) => roundTo(Math.abs(key.at - at), DECIMALS) >= LEAST_GAP);
      if (others.length < MAX_KEYFRAMES) result = [...others, { at, value, easing }].sort((a, b) => a.at - b.at);
    }
    return result;
  });
}

export function removeKeyframes(section: CurveSection, refs: readonly KeyRef[]): CurveChanges {
  return changeCurves(section, (keyframes, curve) =>
    keyframes.filter((_, index) => !includesKey(refs, { curve, index })),
  );
}

export function setKeyframes(
  section: CurveSection,
  refs: readonly KeyRef[],
  values: { value?: number; easing?: EasingName },
): CurveChanges {
  return changeCurves(section, (keyframes, curve) =>
    keyframes.map((key, index) => (includesKey(refs, { curve, index }) ? { ...key, ...values } : key)),
  );
}

/** The shift nearest to `byPlace` that takes no moved keyframe past one that stays. */
function allowedShift(section: CurveSection, shifted: readonly KeyRef[], byPlace: number): number {
  let [least, most] = [-Infinity, Infinity];
  for (const { curve, index } of shifted) {
    const keyframes = keyframesOf(section, curve);
    const { at } = keyframes[index];
    const floor = (keyframes[index - 1]?.at ?? 0) + LEAST_GAP;
    const ceiling = keyframes[index + 1] ? keyframes[index + 1].at - LEAST_GAP : PLACE_FIELDS[section.over].max;
    if (!includesKey(shifted, { curve, index: index - 1 })) least = Math.max(least, floor - at);
    if (!includesKey(shifted, { curve, index: index + 1 })) most = Math.min(most, ceiling - at);
  }
  return clamp(byPlace, Math.min(0, least), Math.max(0, most));
}

/** The keyframes that a move carries along the section. */
export function shiftedBy(section: CurveSection, refs: readonly KeyRef[], ripples = false): KeyRef[] {
  const firstAt = Math.min(...keyframesAt(section, refs).map(({ at }) => at));
  return keyRefsOf(section).filter((ref) =>
    ripples ? keyframesOf(section, ref.curve)[ref.index].at >= firstAt : includesKey(refs, ref),
  );
}

/** The keyframes move together, and stop at their neighbours, so each keeps its index. */
export function moveKeyframes(section: CurveSection, refs: readonly KeyRef[], move: Move): CurveChanges {
  const shifted = shiftedBy(section, refs, move.ripples);
  const byPlace = allowedShift(section, shifted, move.byPlace ?? 0);
  return changeCurves(section, (keyframes, curve) =>
    keyframes.map(({ at, value, easing }, index) => ({
      at: includesKey(shifted, { curve, index }) ? at + byPlace : at,
      value: includesKey(refs, { curve, index }) ? value + (move.byValue?.[curve] ?? 0) : value,
      easing,
    })),
  );
}
