import { test } from '@playwright/test';
import { reopened, seededCircuits } from '../support/reopening';
import { report } from './figures';

test('reopening: 60 seeded layouts as splines', () => {
  const results = [...seededCircuits(60, 5)].map((design) => reopened(design));
  const sound = results.filter(({ newErrors }) => newErrors.length === 0);
  report('Reopened with no new error', (100 * sound.length) / results.length, '%', { atLeast: 90 });
  const gapMps = results.reduce((sum, { speedGapMps }) => sum + speedGapMps, 0) / results.length;
  report('Speed against the source, RMS', gapMps, 'm/s');
});
