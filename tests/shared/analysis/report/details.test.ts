import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explainIntensity } from '../../../../shared/analysis/ratings/explainRatings';
import { detailsOf } from '../../../../shared/analysis/report/details';
import { statisticsOf } from '../../../../shared/analysis/report/statistics';
import { designOf, G, liftLayout, POINT_MASS, ride, section, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { coast, planarTrack } from '../../../support/planarTrack';
import { forcesOf, square } from '../../../support/pulses';

const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

describe('explained ratings', () => {
  const report = ride(designOf([...liftLayout(), section('corkscrew', { heightM: 12 })]));
  const { ratings, sections } = detailsOf(report);

  it.each(['intensity', 'excitement', 'nausea'])('%s adds up by cause, by section and by step', (name) => {
    const total = report.summary.ratings[name];
    expect(total).toBeGreaterThan(1);
    expectNear(sumOf(ratings[name].byCause.map(({ points }) => points)), total, 1e-9);
    expectNear(sumOf(sections.map(({ points }) => points[name])), total, 1e-9);
    expectNear(sumOf(ratings[name].pointsByStep), total, 1e-9);
  });

  it('sections add up to the ride’s length, time and airtime', () => {
    expectNear(sumOf(sections.map(({ lengthM }) => lengthM)), report.summary.lengthM, 1e-9);
    expectNear(sumOf(sections.map(({ figures }) => figures.durationS)), report.summary.durationS, 1e-9);
    expectNear(sumOf(sections.map(({ figures }) => figures.airtimeS)), report.summary.airtimeS, 1e-9);
  });

  it('intensity is put down to the force that caused it, while it lasted', () => {
    const { byCause, total, pointsByStep } = explainIntensity(forcesOf({ lateral: square(0, 1.5, 2) }, 60));
    expect(byCause[0].cause).toBe('lateral');
    expectNear(byCause[0].points, total, 1e-9);
    expectNear(sumOf(pointsByStep.subarray(60, 182)), total, 1e-9);
  });

  it('a ride that is scaled up, driven faster or made longer is never less intense', () => {
    const sized = (scale, hills) => {
      const hill = section('hill', { heightM: 12 * scale });
      const turn = section('turn', { radiusM: 20 * scale, transitionM: 20 * scale });
      return designOf([straight(10), turn, ...new Array(hills).fill(hill), straight(30)], { train: POINT_MASS });
    };
    // With speed as the root of the scale, the forces are the same and last longer.
    const intensity = (scale, haste, hills) =>
      ride(sized(scale, hills), { speedMps: 20 * haste * Math.sqrt(scale) }).rated.intensity;
    const growth = fc.integer({ min: 0, max: 5 });
    const property = fc.property(growth, growth, fc.integer({ min: 1, max: 3 }), (larger, faster, hills) => {
      const [scale, haste] = [1 + larger / 4, 1 + faster / 20];
      const base = intensity(scale, haste, hills);
      expect(intensity(1.1 * scale, haste, hills)).toBeGreaterThan(base);
      expect(intensity(scale, 1.05 * haste, hills)).toBeGreaterThan(base);
      expect(intensity(scale, haste, hills + 1)).toBeGreaterThan(base);
    });
    fc.assert(property, { seed: 5, numRuns: 10 });
  });
});

describe('statistics', () => {
  it.each([50, 90, 100])('measure a drop of %d°, and the speed at its foot', (steepnessDeg) => {
    const drop = section('drop', { name: 'Big', heightM: 40, steepnessDeg, flowsOn: false });
    const design = designOf([straight(10), drop, straight(200), section('loop', { heightM: 25 })], {
      train: POINT_MASS,
      start: { yM: 45 },
    });
    const { drops, heightM, heightRangeM, topSpeedMps, inversions } = statisticsOf(ride(design, { speedMps: 3 }));
    expect(drops).toMatchObject([{ name: 'Big' }]);
    expectNear(drops[0].heightM, 40, 0.05);
    expectNear(drops[0].steepestDeg, steepnessDeg, 0.5);
    expectNear(heightM, 45, 0.01);
    expectNear(heightRangeM, 40, 0.1);
    expectNear(topSpeedMps.value, Math.sqrt(9 + 2 * G * 40), 0.05);
    expect(inversions).toBe(1);
  });

  it.each([
    [-0.25, 'floaterS', 'ejectorS'],
    [-0.9, 'ejectorS', 'floaterS'],
  ])('count a crest at %d g as %s', (forceG, counted, other) => {
    // Over this short arc, speed and slope hardly change, and the force is 1 − v²κ/g.
    const { airtime } = statisticsOf(
      coast(
        planarTrack(40, () => ((forceG - 1) * G) / 40 ** 2, 0.15),
        40,
      ),
    );
    expectNear(airtime[counted], 1, 0.03);
    expect(airtime[other]).toBe(0);
  });

  it('measure jerk on a clothoid', () => {
    // With κ = s/A², the force rises at v³/(g·A²) while the track is still near level.
    const { jerkGps } = statisticsOf(
      coast(
        planarTrack(60, (atM) => atM / 150 ** 2),
        60,
      ),
    );
    expectNear(jerkGps.vertical.value, 60 ** 3 / (G * 150 ** 2), 0.12);
  });

  it('leave a section that the train never reaches without figures', () => {
    const { sections } = detailsOf(ride(designOf([straight(20), section('hill'), straight(20)]), { speedMps: 5 }));
    expect(sections[2]).toMatchObject({ figures: null, points: { intensity: 0 } });
  });
});
