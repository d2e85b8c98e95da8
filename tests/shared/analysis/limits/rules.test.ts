import { describe, expect, it } from 'vitest';
import { checkLimits } from '../../../../shared/analysis/limits/checkLimits';
import { combinedBreaches, ellipseSums, ellipsesFor } from '../../../../shared/analysis/limits/combined';
import { limitAt } from '../../../../shared/analysis/limits/curves';
import { durationBreaches } from '../../../../shared/analysis/limits/duration';
import { curveFor } from '../../../../shared/analysis/limits/riderLimits';
import { jerkOf } from '../../../../shared/analysis/ride/figures';
import { FILTER_LAG_S, lowPass } from '../../../../shared/analysis/ride/filter';
import { expectNear, maxOf } from '../../../support/measure';
import { breachesOf, forcesOf, polyline, square } from '../../../support/pulses';

const rulesOf = (corners, restraint) => [...new Set(breachesOf(corners, restraint).map(({ rule }) => rule))];

describe('the duration curves', () => {
  it.each([
    ['vertical', 1, 1.5, 5],
    ['vertical', 1, 4.5, 3.5],
    ['vertical', 1, 11.9, 2.5],
    ['vertical', -1, 0.35, 1.75],
    ['vertical', -1, 5.5, 1.3],
    ['lateral', 1, 1.5, 2.5],
    ['longitudinal', 1, 30, 2.5],
  ])('allow %s force of sign %d, for %d s, up to %d g', (axis, sign, durationS, limitG) => {
    expectNear(limitAt(curveFor(axis, sign, 'lapBar'), durationS), limitG, 1e-9);
  });

  it('pass 5 g for 1.4 s, and fail it for 1.6 s', () => {
    expect(breachesOf({ vertical: square(1, 5, 1.4) })).toEqual([]);
    const [breach, ...others] = breachesOf({ vertical: square(1, 5, 1.6) });
    expect({ ...breach, others }).toMatchObject({ rule: 'duration', value: 5, others: [] });
    expectNear(breach.limit, 4.8, 0.005);
    expectNear(breach.worstS, 1.8, 0.005);
  });

  it('judge a triangle by its width at each height', () => {
    expect(
      rulesOf({
        vertical: [
          [1.5, 5.5],
          [1.5, 1],
        ],
      }),
    ).toEqual([]);
  });

  it('find a spike that is 0.2 s wide between two samples’ levels', () => {
    const vertical = Float64Array.of(1, 5.3, 7.3, 7.1, 5.3, 1);
    const [breach] = durationBreaches({ values: vertical, sign: 1, rateHz: 10 }, 'vertical', curveFor('vertical', 1));
    // The width at level L is 0.1 + 0.1·(7.3 − L)/2 + 0.1·(7.1 − L)/1.8.
    expectNear(breach.value, (7.3 / 2 + 7.1 / 1.8 - 1) / (1 / 2 + 1 / 1.8), 1e-9);
  });

  it('leave 6.5 g for 0.15 s to an impact warning', () => {
    expect(breachesOf({ vertical: square(1, 6.5, 0.15) })).toMatchObject([{ rule: 'impact', value: 6.5, limit: 6 }]);
  });

  it.each([
    [-1.8, 'lapBar', true],
    [-1.8, 'shoulder', false],
    [-3, 'shoulder', true],
    [-3, 'prone', false],
  ])('%d g of braking for a second, with restraint %s, fails: %s', (forceG, restraint, fails) => {
    expect(rulesOf({ longitudinal: square(0, forceG, 1) }, restraint).includes('duration')).toBe(fails);
  });

  it.each([
    [1, []],
    [1.5, ['long-exposure']],
  ])('at %d g for a minute give %j', (forceG, rules) => {
    const breaches = checkLimits(forcesOf({ vertical: [[1, forceG]] }, 60, 60), 60, 'lapBar');
    expect(breaches.map(({ rule }) => rule)).toEqual(rules);
  });
});

describe('after airtime', () => {
  const pushPull = (airtimeS, pauseS = 0.001) => [
    [1, -0.5],
    [airtimeS, -0.5],
    [0.5 * (1.5 / 3.5), 1],
    [pauseS, 1],
    [0.5 * (2 / 3.5), 3],
    [3, 3],
    [0.5, 1],
  ];

  it('3 g for 3 s fails after 3.5 s of it, and passes after 2.5 s', () => {
    expect(breachesOf({ vertical: pushPull(3.5) })).toMatchObject([{ rule: 'after-airtime', value: 3, limit: 2 }]);
    expect(rulesOf({ vertical: pushPull(2.5) })).toEqual([]);
  });

  it('only the part within 6 s counts', () => {
    expect(rulesOf({ vertical: pushPull(3.5, 4) })).toEqual([]);
  });

  it('the climb from 0 to 2 g fails in 0.1 s, and passes in 0.2 s', () => {
    const climb = (durationS) => [
      [1, -0.5],
      [0.5, -0.5],
      [0.05, 0],
      [durationS, 2],
      [0.3, 2.5],
      [0.5, 1],
    ];
    const [breach] = breachesOf({ vertical: climb(0.1) });
    expect(breach).toMatchObject({ rule: 'onset', unit: 'g/s' });
    expectNear(breach.value, 20, 0.01);
    expect(rulesOf({ vertical: climb(0.2) })).toEqual([]);
  });
});

describe('two axes at once', () => {
  const together = (verticalG, heldS = 0.5) => ({
    vertical: square(1, verticalG, heldS),
    lateral: square(0, 2, heldS),
  });

  it.each([
    [4, 1, 0.889, 0],
    [5, 1, 1.139, 1],
    [5, 1.1, 0.941, 0],
  ])('%d g with 2 g sideways, radii times %d, sums to %d', (verticalG, factor, sum, count) => {
    const [ellipse] = ellipsesFor('lapBar', factor);
    expectNear(maxOf(ellipseSums(forcesOf(together(verticalG)), ellipse)), sum, 0.001);
    expect(combinedBreaches(forcesOf(together(verticalG)), 1000, ellipse)).toHaveLength(count);
  });

  it('is exempt for under 0.2 s', () => {
    expect(rulesOf(together(5))).toEqual(['combined']);
    expect(rulesOf(together(5, 0.15))).toEqual([]);
  });
});

describe('a reversal', () => {
  const swing = (fromG, toG, apartS) => [
    [1, fromG],
    [0.5, fromG],
    [apartS, toG],
    [0.5, toG],
    [1, 0],
  ];

  it.each([
    ['lateral', 1.8, -1.8, 0.15, ['reversal']],
    ['lateral', 1.8, -1.8, 0.2, ['reversal']],
    ['lateral', 1.8, -1.8, 0.3, []],
    ['lateral', 1.4, -1.4, 0.15, []],
    ['longitudinal', 1, -1.2, 0.15, ['reversal']],
    ['longitudinal', 0.05, -1.2, 0.15, []],
  ])('in %s force from %d to %d g in %d s gives %j', (axis, fromG, toG, apartS, rules) => {
    expect(rulesOf({ [axis]: swing(fromG, toG, apartS) })).toEqual(rules);
  });
});

describe('the filter', () => {
  it('holds a ramp back by its stated lag', () => {
    const ramp = polyline(0, [[4, 4]], 1000, 3);
    expectNear(ramp[2000] - lowPass(ramp, 1000)[2000], FILTER_LAG_S, 1e-4);
  });

  it('gives a unit step an onset of 10.4 g/s', () => {
    expectNear(maxOf(jerkOf(lowPass(polyline(0, square(0, 1, 5), 1000, 2), 1000), 1000)), 10.4, 0.1);
  });
});
