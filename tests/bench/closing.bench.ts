import { test } from '@playwright/test';
import { surveyClosures } from '../support/closureSurvey';
import { report } from './figures';

test('closing: 200 seeded open layouts', () => {
  const layouts = surveyClosures(200, 1);
  const count = (isCounted) => layouts.filter(isCounted).length;
  const unjoined = count(({ isClosed, stepG }) => !isClosed || stepG > 0.1);
  const rideable = count(({ hasEnergy, isRideable }) => hasEnergy && isRideable);
  const unexplained = count(({ isRideable, advice }) => !isRideable && advice === null);
  report('Not closed, or not smoothly', unjoined, '', { atMost: 0 });
  report('Rideable, of those with the energy', (100 * rideable) / count(({ hasEnergy }) => hasEnergy), '%', {
    atLeast: 95,
  });
  report('Not rideable, with no advice', unexplained, '', { atMost: 0 });
});
