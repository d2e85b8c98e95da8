// How much force for how long.
import type { Axis } from '../../dynamics';
import { type Breach, delayed, timingOf } from './breach';
import { limitAt } from './curves';
import { type Exceedance, exceedancesOf, lastsAtLeast, peakIndex, type Signal } from './exceedances';
import { AFTER_AIRTIME, type LimitCurve, LONG_EXPOSURE, SUSTAINED_S } from './riderLimits';
import { forEachSlice } from './slices';

/** The worst slice of an event, if any passes the curve. */
export function breachIn(signal: Signal, event: Exceedance, axis: Axis, curve: LimitCurve): Breach | null {
  const { sign, values, rateHz } = signal;
  // No slice is longer than the event or higher than its peak.
  const peakG = values[peakIndex(signal, event.first, event.last)];
  if (sign * peakG <= limitAt(curve, event.endS - event.startS)) return null;
  let worst: Breach | null = null;
  let worstShare = 1;
  forEachSlice(signal, event, limitAt(curve, Infinity), {
    leastLevelFor: (intervals) => worstShare * limitAt(curve, intervals / rateHz),
    visit(levelG, slice) {
      const limitG = limitAt(curve, slice.endS - slice.startS);
      if (levelG / limitG <= worstShare) return;
      worstShare = levelG / limitG;
      const [value, limit] = [sign * levelG, sign * limitG];
      worst = { rule: 'duration', axes: [axis], value, limit, peakG, unit: 'g', ...timingOf(slice) };
    },
  });
  return worst;
}

/** One for each event that passes the curve. Curves only fall, so nothing under the last corner can. */
export function durationBreaches(signal: Signal, axis: Axis, curve: LimitCurve): Breach[] {
  return exceedancesOf(signal, limitAt(curve, Infinity)).flatMap((event) => breachIn(signal, event, axis, curve) ?? []);
}

/** Spikes past the top of the curve that are too short for it to judge. */
export function impacts(signal: Signal, axis: Axis, curve: LimitCurve): Breach[] {
  const limitG = limitAt(curve, SUSTAINED_S);
  return exceedancesOf(signal, limitG)
    .filter((spike) => !lastsAtLeast(spike, SUSTAINED_S))
    .map((spike) => {
      const value = signal.values[peakIndex(signal, spike.first, spike.last)];
      return { rule: 'impact', axes: [axis], value, limit: signal.sign * limitG, unit: 'g', ...timingOf(spike) };
    });
}

/** The vertical force in the window after each long airtime, and the time at which that starts. */
export function afterAirtimes(verticalG: Float64Array, rateHz: number): { signal: Signal; offsetS: number }[] {
  return exceedancesOf({ values: verticalG, sign: -1, rateHz }, 0)
    .filter((airtime) => lastsAtLeast(airtime, AFTER_AIRTIME.airtimeS))
    .map(({ last, endS }) => {
      const values = verticalG.subarray(last, Math.floor((endS + AFTER_AIRTIME.windowS) * rateHz) + 1);
      return { signal: { values, sign: 1, rateHz }, offsetS: last / rateHz };
    });
}

/** The reduced curve, applied to whatever part of an event lies in such a window. */
export function afterAirtimeBreaches(verticalG: Float64Array, rateHz: number): Breach[] {
  return afterAirtimes(verticalG, rateHz).flatMap(({ signal, offsetS }) =>
    durationBreaches(signal, 'vertical', AFTER_AIRTIME.curve).map((breach) => ({
      ...delayed(breach, offsetS),
      rule: 'after-airtime' as const,
    })),
  );
}

export function longExposures(verticalG: Float64Array, rateHz: number): Breach[] {
  const limit = LONG_EXPOSURE.durationS;
  return exceedancesOf({ values: verticalG, sign: 1, rateHz }, LONG_EXPOSURE.verticalG)
    .map(timingOf)
    .filter(({ durationS }) => durationS > limit)
    .map((timing) => ({
      rule: 'long-exposure',
      axes: ['vertical'],
      value: timing.durationS,
      limit,
      unit: 's',
      ...timing,
    }));
}
