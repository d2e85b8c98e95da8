// How much force for how long.
import type { Axis } from '../../ride/seatForces';
import { type Breach, shareOfLimit, timingOf } from './breach';
import { limitAt } from './curves';
import { AFTER_AIRTIME, type Curve, LONG_EXPOSURE, SUSTAINED_S } from './riderLimits';
import { forEachSlice } from './slices';
import { lastsAtLeast, peakIndex, type Signal, stretchesBeyond } from './stretches';

/** The worst slice of each event that passes the curve. */
export function durationBreaches(signal: Signal, axis: Axis, curve: Curve): Breach[] {
  // Curves only fall, so nothing under the last corner can pass one.
  const floorG = limitAt(curve, Infinity);
  return stretchesBeyond(signal, floorG).flatMap((event) => {
    // No slice is longer than the event or higher than its peak.
    const peakG = signal.sign * signal.values[peakIndex(signal, event.first, event.last)];
    if (peakG <= limitAt(curve, event.endS - event.startS)) return [];
    let worst: Breach | null = null;
    forEachSlice(signal, event, floorG, (levelG, slice) => {
      const limitG = limitAt(curve, slice.endS - slice.startS);
      if (levelG / limitG <= (worst ? shareOfLimit(worst) : 1)) return;
      const [value, limit] = [signal.sign * levelG, signal.sign * limitG];
      worst = {
        rule: 'duration',
        axes: [axis],
        value,
        limit,
        peakG: signal.sign * peakG,
        unit: 'g',
        ...timingOf(slice),
      };
    });
    return worst ?? [];
  });
}

/** Spikes past the top of the curve that are too short for it to judge. */
export function impacts(signal: Signal, axis: Axis, curve: Curve): Breach[] {
  const limitG = limitAt(curve, SUSTAINED_S);
  return stretchesBeyond(signal, limitG)
    .filter((spike) => !lastsAtLeast(spike, SUSTAINED_S))
    .map((spike) => {
      const value = signal.values[peakIndex(signal, spike.first, spike.last)];
      return { rule: 'impact', axes: [axis], value, limit: signal.sign * limitG, unit: 'g', ...timingOf(spike) };
    });
}

/** The vertical force in the window after each long airtime, and the time at which that starts. */
export function afterAirtimes(verticalG: Float64Array, rateHz: number): { signal: Signal; offsetS: number }[] {
  return stretchesBeyond({ values: verticalG, sign: -1, rateHz }, 0)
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
      ...breach,
      rule: 'after-airtime' as const,
      startS: offsetS + breach.startS,
      endS: offsetS + breach.endS,
      worstS: offsetS + breach.worstS,
    })),
  );
}

export function longExposures(verticalG: Float64Array, rateHz: number): Breach[] {
  const limit = LONG_EXPOSURE.durationS;
  return stretchesBeyond({ values: verticalG, sign: 1, rateHz }, LONG_EXPOSURE.verticalG)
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
