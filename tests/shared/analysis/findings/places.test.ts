import { expect, it } from 'vitest';
import { statisticsOf } from '../../../../shared/analysis/report/statistics';
import { reviewSubjectOf } from '../../../../shared/analysis/review/cases';
import { review } from '../../../../shared/analysis/review/review';
import { designOf, device, G, POINT_MASS, ride, section, station, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';

it('a shuttle’s drop is the height that it falls back, and not that of its spike', () => {
  const launch = straight(60, device('launch', { speedMps: 20 }));
  const design = designOf([station({ turnBacks: 1 }), launch, section('spike', { heightM: 50 })], {
    train: POINT_MASS,
  });
  const report = ride(design);
  const { drops } = statisticsOf(report);
  expect(drops).toHaveLength(1);
  expectNear(drops[0].heightM, report.summary.maxSpeedMps ** 2 / (2 * G), 0.3);
  expect(drops[0].startM).toBeGreaterThan(drops[0].endM);
});

it('each buried stretch has a finding, and one that a failed ride never gets to says so', () => {
  const dip = [section('drop', { heightM: 6 }), section('ramp', { heightM: 6 }), straight(20)];
  const design = designOf([...dip, section('hill', { heightM: 40 }), straight(20), ...dip]);
  const buried = ride(design, { speedMps: 12 }).summary.findings.filter(({ rule }) => rule === 'underground');
  expect(buried.map(({ isUnreached }) => isUnreached)).toEqual([undefined, true]);
});

it('a weak brake gets no credit for what the station does', () => {
  const launch = straight(60, device('launch', { speedMps: 14 }));
  const brake = straight(20, device('brake', { speedMps: 2, decelerationG: 0.05 }));
  const halfTurn = section('turn', { turnDeg: 180, radiusM: 25, bankDeg: 30 });
  const design = designOf([station(), launch, halfTurn, straight(100), halfTurn, brake], { train: POINT_MASS });
  const { brakes } = review(reviewSubjectOf(design.tracks[0], {}));
  // v² = v₀² − 2·a·s, over the 20 m that the car's nose travels before it enters the station.
  expectNear(brakes[0].slowestMps, Math.sqrt(brakes[0].entryMps ** 2 - 2 * 0.05 * G * 20), 0.1);
});
