import { expect, test } from 'vitest';
import { heldForcesOf, nearestToLimit, pathThrough } from '../../../../renderer/view/figures/limitSeries';
import { limitPlotsOf } from '../../../../shared/analysis/limits/plots';
import { expectNear } from '../../../support/measure';

const columnOf = (valueAt) => Float64Array.from({ length: 600 }, (_, step) => valueAt(step / 60));

test('a long, mild force can be nearer to its limit than a short, strong one', () => {
  // 4 g for half a second is two thirds of 6 g, and −1.2 g for three seconds is four fifths of −1.5 g.
  const vertical = columnOf((timeS) => (timeS < 0.5 ? 4 : timeS > 2 && timeS < 5 ? -1.2 : 1));
  const forces = { vertical, lateral: columnOf(() => 0), longitudinal: columnOf(() => 0) };
  const plots = limitPlotsOf(forces, 60, 'lapBar').durations.filter(({ axis }) => axis === 'vertical');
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

test('the lower curve is set only against what follows long airtime, in any seat', () => {
  const level = columnOf(() => 0);
  // 4.5 g for a second, then airtime until 5 s, then 3 g for three seconds, where the lower curve allows 2 g.
  const floatingFrom = (startS) => ({
    vertical: columnOf((timeS) => {
      if (timeS < 1) return 4.5;
      if (timeS < 5) return timeS < startS ? 1 : -0.2;
      return timeS < 8 ? 3 : 1;
    }),
    lateral: level,
    longitudinal: level,
  });
  expect(limitPlotsOf(floatingFrom(2.5), 60, 'lapBar').afterAirtime).toBeUndefined();

  const { afterAirtime } = limitPlotsOf(floatingFrom(2.5), 60, 'lapBar', (plotters) => {
    for (const { run } of plotters) run(floatingFrom(1.5));
  });
  expect(Math.max(...afterAirtime.seatG)).toBe(0);
  expectNear(Math.max(...afterAirtime.trainG), 3, 0.02);
  expectNear(nearestToLimit(heldForcesOf([afterAirtime])).share, 1.5, 0.01);
});
