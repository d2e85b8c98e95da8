// Where a sampled force stays beyond a level. The force is taken to be linear between samples.
import type { Axis } from '../../dynamics';
import type { Sign } from './riderLimits';
import type { Bounds } from './windows';

/** Evenly spaced samples. With a sign of −1 they are read upside down, so that "beyond" always means "above". */
export interface Signal {
  values: Float64Array;
  sign: Sign;
  rateHz: number;
  /** The largest of `sign · value`, if it is known. */
  peak?: number;
}

/** The car's bound in one direction, as a signal. No seat exceeds it. */
export const outerSignal = ({ least, most, extremes }: Bounds, axis: Axis, sign: Sign, rateHz: number): Signal => ({
  values: (sign > 0 ? most : least)[axis],
  sign,
  rateHz,
  peak: extremes && (sign > 0 ? extremes[axis].max : -extremes[axis].min),
});

export interface Exceedance {
  /** The first and last samples beyond the level. */
  first: number;
  last: number;
  /** When the level is crossed. */
  startS: number;
  endS: number;
}

/** Slack for comparing times that are equal but for rounding. */
export const ROUNDING_S = 1e-9;

export const lastsAtLeast = ({ startS, endS }: Exceedance, durationS: number): boolean =>
  endS - startS >= durationS - ROUNDING_S;

/** When the level is crossed between a sample beyond it and its neighbour. The signal's own ends count as crossings. */
function crossingS({ values, sign, rateHz }: Signal, inside: number, outside: number, level: number): number {
  if (outside < 0 || outside >= values.length) return inside / rateHz;
  const fall = sign * (values[inside] - values[outside]);
  const fraction = fall > 0 ? (sign * values[inside] - level) / fall : 1;
  return (inside + fraction * (outside - inside)) / rateHz;
}

export function exceedanceOver(signal: Signal, first: number, last: number, level: number): Exceedance {
  const startS = crossingS(signal, first, first - 1, level);
  return { first, last, startS, endS: crossingS(signal, last, last + 1, level) };
}

export function exceedancesOf(signal: Signal, level: number): Exceedance[] {
  const { values, sign, peak = Infinity } = signal;
  if (peak <= level) return [];
  const exceedances: Exceedance[] = [];
  for (let index = 0; index < values.length; index++) {
    if (sign * values[index] <= level) continue;
    const first = index;
    while (index + 1 < values.length && sign * values[index + 1] > level) index++;
    exceedances.push(exceedanceOver(signal, first, index, level));
  }
  return exceedances;
}

/** The first of the highest samples from `first` to `last`. */
export function peakIndex({ values, sign }: Signal, first: number, last: number): number {
  let peak = first;
  for (let index = first + 1; index <= last; index++) if (sign * values[index] > sign * values[peak]) peak = index;
  return peak;
}
