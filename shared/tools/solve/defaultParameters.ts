// What a solver is allowed to change until the user says otherwise.

import type { Section } from '../../design';
import { type CurveSection, curveNamesOf, hasCurves, keyframesOf } from '../../design';
import { keyframeKey, MAX_PARAMETERS, type ParameterRef, parametersOf } from './parameters';

const SIZE_KEYS = ['heightM', 'riseM', 'lengthM'];
/** A keyframe this near to 0 is there for airtime at 0 g or for straight track, which a small change would spoil. */
const NEAR_ZERO = 0.1;

/**
 * Keyframes' values, of the curve that bends the track up and down if it has any. A change of duration would meet a
 * goal by cutting the element short. The last keyframe is what the next section starts from, and so is left alone.
 */
function keyframeKeysOf(section: CurveSection): string[] {
  const curve = curveNamesOf(section).find((name) => keyframesOf(section, name).length > 0);
  if (!curve) return [];
  const keyframes = keyframesOf(section, curve);
  const spanOf = (index: number): number => keyframes[index + 1].at - (keyframes[index - 1]?.at ?? 0);
  const inner = Array.from({ length: Math.max(1, keyframes.length - 1) }, (_, index) => index);
  const free = inner.filter((index) => Math.abs(keyframes[index].value) > NEAR_ZERO);
  return (free.length > 0 ? free : inner)
    .sort((a, b) => spanOf(b) - spanOf(a))
    .slice(0, MAX_PARAMETERS)
    .sort((a, b) => a - b)
    .map((index) => keyframeKey(curve, index, 'value'));
}

function sizeKeysOf(section: Section): string[] {
  const keys = parametersOf(section).map(({ key }) => key);
  return [...SIZE_KEYS.filter((key) => keys.includes(key)), ...keys].slice(0, 1);
}

export const defaultParametersOf = (section: Section): ParameterRef[] =>
  (hasCurves(section) ? keyframeKeysOf(section) : sizeKeysOf(section)).map((key) => ({ sectionId: section.id, key }));
