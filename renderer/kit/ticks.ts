import { range } from 'd3-array';

/**
 * The smallest 1, 2 or 5 times a power of ten that is at least `least`.
 * d3's `tickStep` may round down, and crowd labels.
 */
export function niceStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least * (1 - 1e-9)) ?? 10);
}

/** The multiples of `step` from `from` to `to`. */
export function multiplesWithin(from: number, to: number, step: number): number[] {
  const multiples = range(Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9) + 1);
  return multiples.map((multiple) => Number((multiple * step).toPrecision(10)));
}
