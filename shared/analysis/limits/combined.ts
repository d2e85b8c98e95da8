// Two axes at once: (a / A)² + (b / B)² ≤ 1, where A and B are the 0.2 s limits for the present signs.
import type { Axis, Forces } from '../../dynamics';
import { type Breach, timingOf } from './breach';
import { peakLimitG } from './curves';
import { type Exceedance, exceedancesOf, lastsAtLeast, peakIndex, type Signal } from './exceedances';
import { ELLIPSE_FACTOR, type Restraint, SUSTAINED_S } from './riderLimits';
import type { Bounds } from './windows';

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

/** The left side of the inequality, at each sample. */
export function ellipseSums(forces: Forces, ellipse: Ellipse, out?: Float64Array): Float64Array {
  return sumsWithin({ least: forces, most: forces }, ellipse, out);
}

function addSquares(sums: Float64Array, { least, most }: Bounds, { axis, positiveG, negativeG }: EllipseAxis): void {
  const [leastG, mostG] = [least[axis], most[axis]];
  const [perPositiveG, perNegativeG] = [1 / positiveG, -1 / negativeG];
  for (let index = 0; index < sums.length; index++) {
    const share = Math.max(mostG[index] * perPositiveG, leastG[index] * perNegativeG);
    sums[index] += share * share;
  }
}

/** The greatest that those sums can be for any force between the bounds. */
export function sumsWithin(bounds: Bounds, { across, up }: Ellipse, out?: Float64Array): Float64Array {
  const sums = out?.fill(0) ?? new Float64Array(bounds.most[up.axis].length);
  addSquares(sums, bounds, across);
  addSquares(sums, bounds, up);
  return sums;
}

/** No less than the greatest of those sums, from the extremes alone. */
export function peakSumWithin({ extremes }: Bounds, { across, up }: Ellipse): number {
  if (!extremes) return Infinity;
  const reach = ({ axis, positiveG, negativeG }: EllipseAxis): number =>
    Math.max(extremes[axis].max / positiveG, -extremes[axis].min / negativeG);
  return reach(across) ** 2 + reach(up) ** 2;
}

const excursionsOf = (sums: Signal): Exceedance[] =>
  exceedancesOf(sums, 1).filter((excursion) => lastsAtLeast(excursion, SUSTAINED_S));

/** Where a force between the bounds could be outside the ellipse for long enough to count. */
export function excursionsWithin(bounds: Bounds, rateHz: number, ellipse: Ellipse): Exceedance[] {
  if (peakSumWithin(bounds, ellipse) <= 1) return [];
  return excursionsOf({ values: sumsWithin(bounds, ellipse), sign: 1, rateHz });
}

/** An excursion shorter than 0.2 s is exempt. The value is the distance from 0 g, as a share of the ellipse's. */
export function combinedBreaches(forces: Forces, rateHz: number, ellipse: Ellipse): Breach[] {
  const sums: Signal = { values: ellipseSums(forces, ellipse), sign: 1, rateHz };
  return excursionsOf(sums).map((excursion) => {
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
