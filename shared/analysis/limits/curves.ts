import type { Train } from '../../design/settings';
import { lerp } from '../../math/scalar';
import type { Axis } from '../../ride/seatForces';
import { type Curve, curveFor, type Restraint, type Sign, SUSTAINED_S } from './riderLimits';

export function restraintOf({ seating, restraint = 'lapBar' }: Train): Restraint {
  return seating === 'flying' ? 'prone' : restraint;
}

export function limitAt(curve: Curve, durationS: number): number {
  const next = curve.findIndex((corner) => corner[0] > durationS);
  if (next === 0) return curve[0][1];
  if (next < 0) return curve[curve.length - 1][1];
  const [fromS, fromG] = curve[next - 1];
  const [toS, toG] = curve[next];
  return lerp(fromG, toG, (durationS - fromS) / (toS - fromS));
}

/** The size of the most that may be sustained at all. */
export function peakLimitG(axis: Axis, sign: Sign, restraint: Restraint): number {
  return limitAt(curveFor(axis, sign, restraint), SUSTAINED_S);
}
