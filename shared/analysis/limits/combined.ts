// Two axes at once: (a / A)² + (b / B)² ≤ 1, where A and B are the 0.2 s limits for the present signs.
import type { Axis, Forces } from '../../ride/seatForces';
import { type Breach, timingOf } from './breach';
import { peakLimitG } from './curves';
import { ELLIPSE_FACTOR, type Restraint, SUSTAINED_S } from './riderLimits';
import { lastsAtLeast, peakIndex, type Signal, stretchesBeyond } from './stretches';

export interface EllipseAxis {
  axis: Axis;
  /** Both are sizes. */
  positiveG: number;
  negativeG: number;
}

/** Four quarter ellipses about 0 g, as they are drawn: `across` and `up` the page. */
export interface Ellipse {
  across: EllipseAxis;
  up: EllipseAxis;
}

export function ellipsesFor(restraint: Restraint, factor = ELLIPSE_FACTOR): Ellipse[] {
  const radii = (axis: Axis): EllipseAxis => ({
    axis,
    positiveG: factor * peakLimitG(axis, 1, restraint),
    negativeG: factor * peakLimitG(axis, -1, restraint),
  });
  return [
    { across: radii('lateral'), up: radii('vertical') },
    { across: radii('longitudinal'), up: radii('vertical') },
    { across: radii('lateral'), up: radii('longitudinal') },
  ];
}

export const shareOfRadius = ({ positiveG, negativeG }: EllipseAxis, forceG: number): number =>
  forceG > 0 ? forceG / positiveG : -forceG / negativeG;

/** The left side of the inequality, at each sample. */
export function ellipseSums(forces: Forces, { across, up }: Ellipse, out?: Float64Array): Float64Array {
  const [acrossG, upG] = [forces[across.axis], forces[up.axis]];
  const sums = out ?? new Float64Array(upG.length);
  for (let index = 0; index < sums.length; index++) {
    const acrossShare = shareOfRadius(across, acrossG[index]);
    const upShare = shareOfRadius(up, upG[index]);
    sums[index] = acrossShare * acrossShare + upShare * upShare;
  }
  return sums;
}

/** An excursion shorter than 0.2 s is exempt. The value is the distance from 0 g, as a share of the ellipse's. */
export function combinedBreaches(forces: Forces, rateHz: number, ellipse: Ellipse): Breach[] {
  const sums: Signal = { values: ellipseSums(forces, ellipse), sign: 1, rateHz };
  return stretchesBeyond(sums, 1)
    .filter((excursion) => lastsAtLeast(excursion, SUSTAINED_S))
    .map((excursion) => {
      const worst = peakIndex(sums, excursion.first, excursion.last);
      return {
        rule: 'combined',
        axes: [ellipse.up.axis, ellipse.across.axis],
        value: 100 * Math.sqrt(sums.values[worst]),
        limit: 100,
        unit: '%',
        ...timingOf(excursion),
        worstS: worst / rateHz,
      };
    });
}
