import { describe, expect, it } from 'vitest';
import { intensityOf, ratingsOf } from '../../../../shared/analysis/ratings/ratings';
import { designOf, ride, section, straight } from '../../../support/designs';

const held = (value, seconds) => new Float64Array(60 * seconds).fill(value);

function intensityHolding(seconds, { vertical = 1, lateral = 0, longitudinal = 0 }) {
  const forces = {
    vertical: held(vertical, seconds),
    lateral: held(lateral, seconds),
    longitudinal: held(longitudinal, seconds),
  };
  return intensityOf(forces).total;
}

describe('intensity', () => {
  it('is 0 for sitting still', () => {
    expect(intensityHolding(10, {})).toBe(0);
  });

  it.each([
    ['vertical', 2, 4],
    ['vertical', 0, -1],
    ['lateral', -0.5, -1.5],
    ['longitudinal', 0.5, 1],
    ['longitudinal', -0.5, -1],
  ])('rises as %s g goes from %d to %d, and with duration', (axis, mild, strong) => {
    expect(intensityHolding(3, { [axis]: strong })).toBeGreaterThan(intensityHolding(3, { [axis]: mild }));
    expect(intensityHolding(9, { [axis]: mild })).toBeGreaterThan(intensityHolding(3, { [axis]: mild }));
  });

  it('counts lying still in a flying seat as rest', () => {
    const { summary } = ride(designOf([straight(60)], { train: { seating: 'flying' } }), { speedMps: 10 });
    expect(summary.ratings.intensity).toBeLessThan(0.2);
    expect(summary.airtimeS).toBe(0);
  });
});

describe('ratings', () => {
  const mild = {
    intensity: 4,
    maxSpeedMps: 20,
    airtimeS: 1,
    inversions: 0,
    lateralG: held(0, 5),
    rollRateDps: held(0, 5),
  };

  it.each([
    ['excitement', { maxSpeedMps: 30 }],
    ['excitement', { airtimeS: 5 }],
    ['excitement', { inversions: 3 }],
    ['nausea', { inversions: 3 }],
    ['nausea', { lateralG: held(1, 5) }],
    ['nausea', { rollRateDps: held(90, 5) }],
  ])('%s rises with case %#', (rating, change) => {
    expect(ratingsOf({ ...mild, ...change })[rating]).toBeGreaterThan(ratingsOf(mild)[rating]);
  });

  it('punishing force takes the excitement away', () => {
    expect(ratingsOf({ ...mild, intensity: 20 }).excitement).toBeLessThan(ratingsOf(mild).excitement);
  });

  it('a helix is more intense when it is faster or longer', () => {
    const intensity = (speedMps, turnDeg) =>
      ride(designOf([section('helix', { turnDeg })]), { speedMps }).summary.ratings.intensity;
    expect(intensity(28, 360)).toBeGreaterThan(intensity(22, 360));
    expect(intensity(22, 720)).toBeGreaterThan(intensity(22, 360));
  });
});
