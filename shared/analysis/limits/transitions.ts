// How quickly one force may follow another.
import type { Axis } from '../../dynamics';
import { type Breach, shareOfLimit, timingOf } from './breach';
import { peakLimitG } from './curves';
import {
  type Exceedance,
  exceedancesOf,
  lastsAtLeast,
  outerSignal,
  peakIndex,
  ROUNDING_S,
  type Signal,
} from './exceedances';
import { ONSET, REVERSAL, type Restraint, SIGNS, SUSTAINED_S } from './riderLimits';
import { type Bounds, type Window, widened } from './windows';

// The standard is not reported to say what counts as an event or as its peak, so these three are Camelback's own.
/** Less than this is no event, or a brake after any coasting would be a reversal. */
const LEAST_EVENT_G = 0.2;
/** An event's peak is sought this near the reversal: one long before it has no part in the jolt. */
const PEAK_SEARCH_S = 0.5;
/** A flat top lasts for as long as the force stays above this share of the peak. */
const PLATEAU_SHARE = 0.95;

/** Every sample that affects a reversal lies within this time of one of its peaks. */
const REVERSAL_REACH_S = 2 * PEAK_SEARCH_S + REVERSAL.withinS + SUSTAINED_S;

/** Exactly 0 g counts as weightless. */
export const WEIGHTLESS_G = 1e-9;

interface Lobe extends Exceedance {
  signal: Signal;
}

interface Peak {
  forceG: number;
  limitG: number;
  /** When its top ends or begins, on the side of the reversal. */
  edgeS: number;
}

function peakBeside(end: 'first' | 'last', lobe: Lobe, axis: Axis, restraint: Restraint): Peak {
  const { values, sign, rateHz } = lobe.signal;
  const reach = Math.round(PEAK_SEARCH_S * rateHz);
  const [first, last] = [Math.max(lobe.first, lobe[end] - reach), Math.min(lobe.last, lobe[end] + reach)];
  const forceG = values[peakIndex(lobe.signal, first, last)];
  let edge = lobe[end];
  while (values[edge] / forceG < PLATEAU_SHARE) edge += end === 'first' ? 1 : -1;
  return { forceG, limitG: sign * REVERSAL.share * peakLimitG(axis, sign, restraint), edgeS: edge / rateHz };
}

/**
 * Pairs of sustained events of opposite sign whose peaks are close together, and of which either exceeds its reduced
 * limit.
 */
export function reversalBreaches(values: Float64Array, rateHz: number, axis: Axis, restraint: Restraint): Breach[] {
  const lobes = SIGNS.flatMap((sign): Lobe[] => {
    const signal = { values, sign, rateHz };
    const events = exceedancesOf(signal, LEAST_EVENT_G).filter((event) => lastsAtLeast(event, SUSTAINED_S));
    return events.map(({ first, last, startS, endS }) => ({ first, last, startS, endS, signal }));
  }).sort((a, b) => a.first - b.first);

  return lobes.slice(1).flatMap((lobe, index) => {
    const previous = lobes[index];
    if (previous.signal.sign === lobe.signal.sign) return [];
    const peaks = [peakBeside('last', previous, axis, restraint), peakBeside('first', lobe, axis, restraint)];
    const [startS, endS] = peaks.map(({ edgeS }) => edgeS);
    if (endS - startS > REVERSAL.withinS + ROUNDING_S) return [];
    const [worse] = peaks.sort((a, b) => b.forceG / b.limitG - a.forceG / a.limitG);
    const breach: Breach = {
      rule: 'reversal',
      axes: [axis],
      value: worse.forceG,
      limit: worse.limitG,
      unit: 'g',
      ...timingOf({ startS, endS }),
    };
    return shareOfLimit(breach) > 1 ? [breach] : [];
  });
}

/** A reversal needs the top of a peak that is past its limit, with a force the other way close by. */
export function reversalWindows(bounds: Bounds, rateHz: number, axis: Axis, restraint: Restraint): Window[] {
  const { length } = bounds.most[axis];
  const tops = SIGNS.flatMap((sign) => {
    const topG = PLATEAU_SHARE * REVERSAL.share * peakLimitG(axis, sign, restraint);
    const exceedances = exceedancesOf(outerSignal(bounds, axis, sign, rateHz), topG);
    const opposite = (sign > 0 ? bounds.least : bounds.most)[axis];
    return widened(exceedances, length, Math.ceil(REVERSAL.withinS * rateHz)).filter(({ first, last }) =>
      opposite.subarray(first, last + 1).some((forceG) => -sign * forceG > LEAST_EVENT_G),
    );
  });
  return widened(tops, length, Math.ceil(REVERSAL_REACH_S * rateHz));
}

/** Climbs out of sustained weightlessness that reach 2 g too soon. The value is the climb's mean rate. */
export function onsetBreaches(verticalG: Float64Array, rateHz: number): Breach[] {
  const heavy = exceedancesOf({ values: verticalG, sign: 1, rateHz }, ONSET.toG);
  return exceedancesOf({ values: verticalG, sign: -1, rateHz }, -WEIGHTLESS_G)
    .filter((weightless) => lastsAtLeast(weightless, SUSTAINED_S))
    .flatMap((weightless): Breach[] => {
      const next = heavy.find(({ first }) => first > weightless.last);
      if (!next || next.startS - weightless.endS >= ONSET.leastS) return [];
      const timing = timingOf({ startS: weightless.endS, endS: next.startS });
      const [value, limit] = [ONSET.toG / timing.durationS, ONSET.toG / ONSET.leastS];
      return [{ rule: 'onset', axes: ['vertical'], value, limit, unit: 'g/s', ...timing }];
    });
}
