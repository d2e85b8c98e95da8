import { expect, test } from 'vitest';
import { surroundingsOf } from '../../../../shared/analysis/ride/surroundings';
import { changeSettings } from '../../../../shared/design/edits/edits';
import { designOf, ride, station, straight } from '../../../support/designs';

/** The track heads along −z from the origin. */
function findingsWithSideAt(eastM) {
  const boundaryM = [
    [-20, 20],
    [eastM, 20],
    [eastM, -90],
    [-20, -90],
  ];
  const design = changeSettings(designOf([station(), straight(20)], { start: { yM: 2 } }), 'plot', { boundaryM });
  const { findings } = ride(design, { ...surroundingsOf(design), checks: 'all' }).summary;
  return findings.filter(({ rule }) => rule === 'station-outside' || rule === 'boundary');
}

test('a station building that reaches past the boundary is a warning, by as much as it does', () => {
  const [[near], [farther]] = [3, 4].map(findingsWithSideAt);
  expect([near.rule, near.severity]).toEqual(['station-outside', 'warning']);
  expect(near.value - farther.value).toBeCloseTo(1, 6);
  expect(findingsWithSideAt(3 + near.value + 0.01)).toEqual([]);
});
