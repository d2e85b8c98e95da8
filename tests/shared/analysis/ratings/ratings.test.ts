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

// Each is worked by hand from its formula in docs/analysis.md.
describe('worked values', () => {
  it('intensity of forces held on all three axes', () => {
    // Strain is √((1/5)² + (1.2/3)² + (0.8/2)²) = 0.6. Its running level is 6, and its dose over 4 s is 0.6·√4.
    // 0.65·6 + 1.2·1.2 = 5.34
    expect(intensityHolding(4, { vertical: 2, lateral: -1.2, longitudinal: -0.8 })).toBeCloseTo(5.34, 9);
  });

  it('intensity of airtime in a launch', () => {
    // Strain is √((1.2/3)² + (1.8/6)²) = 0.5. 0.65·5 + 1.2·0.5·√9 = 5.05
    expect(intensityHolding(9, { vertical: -0.2, longitudinal: 1.8 })).toBeCloseTo(5.05, 9);
  });

  it('intensity of a pulse that the running level cannot catch up with', () => {
    // A strain of 1 for one time constant of 0.25 s: 0.65·10·(1 − 1/e) + 1.2·√0.25 = 4.1088 + 0.6
    const vertical = held(1, 2).fill(6, 30, 45);
    expect(intensityOf({ vertical, lateral: held(0, 2), longitudinal: held(0, 2) }).total).toBeCloseTo(4.7088, 4);
  });

  const ridden = {
    intensity: 6,
    maxSpeedMps: 25,
    airtimeS: 9,
    inversions: 4,
    lateralG: held(-0.5, 16),
    rollRateDps: held(30, 16),
  };

  it.each([
    // Speed, airtime and inversions give 0.08·25 + 0.7·√9 + 0.7·√4 = 5.5.
    [6, 7.3], // 5.5 + 0.3·6
    [9, 7.9], // 5.5 + 0.3·8
    [15, 4.9], // 5.5 + 0.3·8 − 0.6·5
    [30, 0], // 5.5 + 0.3·8 − 0.6·20 is below 0
  ])('excitement at an intensity of %d is %d', (intensity, excitement) => {
    expect(ratingsOf({ ...ridden, intensity }).excitement).toBeCloseTo(excitement, 9);
  });

  it('nausea, in a fixed car and in a spinning one', () => {
    // 0.15·6 + 0.4·0.5·√16 + 0.005·30·√16 + 0.25·4 = 3.3, and a spin adds 0.005·90·√16 = 1.8.
    expect(ratingsOf(ridden).nausea).toBeCloseTo(3.3, 9);
    expect(ratingsOf({ ...ridden, spinRateDps: held(90, 16) }).nausea).toBeCloseTo(5.1, 9);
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
