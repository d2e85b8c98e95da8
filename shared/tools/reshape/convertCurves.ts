// Turns curves over time into curves over distance, and back.

import type { CurvesView } from '../../analysis';
import { betweenSorted, clamp, roundTo } from '../../core';
import {
  type CurveChanges,
  type CurveSection,
  curveFieldOf,
  curveNamesOf,
  keyframesOf,
  normaliseKeyframes,
} from '../../design';
import { EASINGS, extentOf, type Keyframe, type Over } from '../../sections';

const PLACE_DECIMALS: Record<Over, number> = { time: 3, distance: 2 };

/** For a section that no train reaches. */
const TYPICAL_SPEED_MPS = 20;

/** From a place on curves that run `over` one measure to the other. Past what is known, the last speed holds. */
export function placeConverterOf(over: Over, built: CurvesView | null): (at: number) => number {
  const speedMps = Math.max(1, built?.exit.speedMps ?? TYPICAL_SPEED_MPS);
  const beyond = (span: number): number => (over === 'time' ? span * speedMps : span / speedMps);
  const [from, to] = over === 'time' ? [built?.places, built?.distancesM] : [built?.felt.places, built?.felt.timesS];
  if (!from?.length || !to) return beyond;
  const origin = to[0] - beyond(from[0]);
  return (at) => betweenSorted(from, to, at) - origin + beyond(at - clamp(at, from[0], from[from.length - 1]));
}

/** The mean of an easing over its leg. */
const meanOf = ({ easing }: Keyframe): number =>
  EASINGS[easing].coefficients.reduce((total, coefficient, index) => total + coefficient / (index + 2), 0);

/** The area that a unit of one keyframe's value adds under its curve: on the leg before it, and on the one after. */
function areaPerValue(keyframes: readonly Keyframe[], index: number, extent: number): number {
  const [keyframe, next] = [keyframes[index], keyframes.at(index + 1)];
  const before = (keyframe.at - (keyframes[index - 1]?.at ?? 0)) * meanOf(keyframe);
  return before + (next ? (next.at - keyframe.at) * (1 - meanOf(next)) : extent - keyframe.at);
}

/**
 * `placeOf` gives the new place of an old one. A rate is scaled so that its keyframe turns the track through the
 * same angle as before, which holds the shape better than dividing by the speed at that one point would.
 */
export function convertCurves(
  section: CurveSection,
  over: Over,
  placeOf: (at: number) => number,
): CurveChanges & { over: Over } {
  if (over === section.over) return { over };
  const converted = { ...section, over };
  const names = curveNamesOf(section);
  const before = names.map((name) => keyframesOf(section, name));
  const after = names.map((name, curve) => {
    const placed = before[curve].map((key) => ({ ...key, at: roundTo(placeOf(key.at), PLACE_DECIMALS[over]) }));
    return normaliseKeyframes(converted, name, placed);
  });
  const changes: CurveChanges = {};
  for (const [curve, name] of names.entries()) {
    const { values } = curveFieldOf(section, name);
    const rescaled = (key: Keyframe, index: number): Keyframe => {
      const scale =
        areaPerValue(before[curve], index, extentOf(before)) / areaPerValue(after[curve], index, extentOf(after));
      return { ...key, value: roundTo(before[curve][index].value * scale, 4) };
    };
    const isRate = values.time.unit !== values.distance.unit;
    changes[name] = isRate ? normaliseKeyframes(converted, name, after[curve].map(rescaled)) : after[curve];
  }
  return { ...changes, over };
}
