import { test } from '@playwright/test';
import { reopenedAsPoints } from '../support/pointLists';
import { reopened, seededCircuits } from '../support/reopening';
import { report } from './figures';

test('reopening: 60 seeded layouts as splines', () => {
  const results = [...seededCircuits(60, 5)].map((design) => reopened(design));
  const sound = results.filter(({ newErrors }) => newErrors.length === 0);
  report('Reopened with no new error', (100 * sound.length) / results.length, '%', { atLeast: 90 });
  const gapMps = results.reduce((sum, { speedGapMps }) => sum + speedGapMps, 0) / results.length;
  report('Speed against the source, RMS', gapMps, 'm/s');
});

test('reopening: 50 seeded layouts as points', () => {
  const results = [...seededCircuits(50, 11)].map(reopenedAsPoints);
  const percentOf = (holds) => (100 * results.filter(holds).length) / results.length;
  report(
    'Points: shape kept',
    percentOf(({ isShapeKept }) => isShapeKept),
    '%',
    { atLeast: 90 },
  );
  report(
    'Points: no new error',
    percentOf(({ newErrors }) => newErrors.length === 0),
    '%',
    { atLeast: 90 },
  );
  report(
    'Points: as many inversions',
    percentOf(({ hasSameInversions }) => hasSameInversions),
    '%',
  );
  report('Points: worst length', 100 * Math.max(...results.map(({ lengthShare }) => Math.abs(lengthShare - 1))), '%');
});
