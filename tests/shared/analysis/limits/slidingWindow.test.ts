// The slicing of the duration rule, against the definition that needs no cleverness.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { limitAt } from '../../../../shared/analysis/limits/curves';
import { durationBreaches } from '../../../../shared/analysis/limits/duration';
import { limitPlotsOf } from '../../../../shared/analysis/limits/plots';
import { curveFor } from '../../../../shared/analysis/limits/riderLimits';
import { polyline } from '../../../support/pulses';

const RATE_HZ = 50;
const DURATION_S = 8;

/** By the number of intervals in a window: the largest, over all such windows, of the window's least value. */
function sustainedByWindow(values) {
  const sustained = new Array(values.length).fill(-Infinity);
  for (let first = 0; first < values.length; first++) {
    let least = Infinity;
    for (let last = first; last < values.length; last++) {
      least = Math.min(least, values[last]);
      sustained[last - first] = Math.max(sustained[last - first], least);
    }
  }
  return sustained;
}

/** Levels are in steps of a twentieth of the peak, so that plateaus and ties are common. */
const shapes = fc.array(fc.tuple(fc.integer({ min: 2, max: 120 }), fc.integer({ min: -5, max: 20 })), {
  minLength: 3,
  maxLength: 14,
});
const signalOf = (shape, peakG) =>
  polyline(
    0,
    shape.map(([hundredths, level]) => [hundredths / 100, (level * peakG) / 20]),
    RATE_HZ,
    DURATION_S,
  );

describe('against a sliding window', () => {
  // A slice's true ends lie between samples, so it is up to two intervals longer than the window inside it.
  it.each([
    ['vertical', 1, 'lapBar'],
    ['vertical', -1, 'lapBar'],
    ['lateral', 1, 'lapBar'],
    ['longitudinal', -1, 'prone'],
  ])('the duration rule agrees on %s force of sign %d', (axis, sign, restraint) => {
    const curve = curveFor(axis, sign, restraint);
    const verdicts = { pass: 0, fail: 0 };
    const property = fc.property(shapes, (shape) => {
      const sizes = signalOf(shape, 1.1 * limitAt(curve, 0));
      const sustained = sustainedByWindow(sizes);
      const failsWith = (slack) =>
        sustained.some(
          (g, intervals) => intervals + slack >= 0.2 * RATE_HZ && g > limitAt(curve, (intervals + slack) / RATE_HZ),
        );
      const fails =
        durationBreaches({ values: sizes.map((g) => sign * g), sign, rateHz: RATE_HZ }, axis, curve).length > 0;
      if (failsWith(0)) expect(fails).toBe(true);
      if (!failsWith(2)) expect(fails).toBe(false);
      verdicts[fails ? 'fail' : 'pass']++;
    });
    fc.assert(property, { seed: 2291, numRuns: 120 });
    expect(Math.min(verdicts.pass, verdicts.fail)).toBeGreaterThan(15);
  });

  it('the plotted curve is the sustained force', () => {
    const property = fc.property(shapes, (shape) => {
      const vertical = signalOf(shape, 6);
      const sustained = sustainedByWindow(vertical).map((g) => (g > 0.05 ? g : 0));
      const forces = { vertical, lateral: vertical, longitudinal: vertical };
      const [{ durationsS, seatG }] = limitPlotsOf(forces, RATE_HZ, 'lapBar').durations;
      for (const [index, durationS] of durationsS.filter((one) => one <= DURATION_S).entries()) {
        const intervals = Math.round(durationS * RATE_HZ);
        expect(seatG[index]).toBeGreaterThanOrEqual(sustained[intervals] - 1e-9);
        expect(seatG[index]).toBeLessThanOrEqual(sustained[intervals - 2] + 1e-9);
      }
    });
    fc.assert(property, { seed: 2291, numRuns: 40 });
  });
});
