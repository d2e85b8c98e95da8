import { lerp } from '../../core';
import type { Axis, Train } from '../../dynamics';
import { curveFor, type LimitCurve, type Restraint, type Sign, SUSTAINED_S } from './riderLimits';

export function restraintOf({ seating, restraint }: Train): Restraint {
  return seating === 'flying' ? 'prone' : restraint;
}

export function limitAt(curve: LimitCurve, durationS: number): number {
  let next = 0;
  while (next < curve.length && curve[next][0] <= durationS) next++;
  if (next === 0) return curve[0][1];
  if (next === curve.length) return curve[curve.length - 1][1];
  const from = curve[next - 1];
  const to = curve[next];
  return lerp(from[1], to[1], (durationS - from[0]) / (to[0] - from[0]));
}

/** The size of the most that may be sustained at all. */
export function peakLimitG(axis: Axis, sign: Sign, restraint: Restraint): number {
  return limitAt(curveFor(axis, sign, restraint), SUSTAINED_S);
}
