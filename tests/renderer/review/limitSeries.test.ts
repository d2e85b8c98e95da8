import { expect, test } from 'vitest';
import { heldForcesOf, nearestToLimit, pathThrough } from '../../../renderer/review/limitSeries';
import { limitPlotsOf } from '../../../shared/analysis/limits/plots';
import { expectNear } from '../../support/measure';

const columnOf = (valueAt) => Float64Array.from({ length: 600 }, (_, step) => valueAt(step / 60));

test('a long, mild force can be nearer to its limit than a short, strong one', () => {
  // 4 g for half a second is two thirds of 6 g, and −1.2 g for three seconds is four fifths of −1.5 g.
  const vertical = columnOf((timeS) => (timeS < 0.5 ? 4 : timeS > 2 && timeS < 5 ? -1.2 : 1));
  const forces = { vertical, lateral: columnOf(() => 0), longitudinal: columnOf(() => 0) };
  const plots = limitPlotsOf(forces, [], 60, 'lapBar').durations.filter(({ axis }) => axis === 'vertical');
  const { share, forceG } = nearestToLimit(heldForcesOf(plots));
  expectNear(share, 0.8, 0.01);
  expectNear(forceG, -1.2, 0.02);
});

test('a thinned path passes close to every step', () => {
  const [across, up] = [columnOf((timeS) => Math.cos(timeS)), columnOf((timeS) => Math.sin(timeS))];
  const path = pathThrough(across, up);
  const gapsG = Array.from(up, (upG, step) => Math.min(...path.map(([x, y]) => Math.hypot(x - across[step], y - upG))));
  expect(path.length).toBeLessThan(up.length / 2);
  expect(Math.max(...gapsG)).toBeLessThan(0.05);
});
