import { expect, test } from 'vitest';
import { leastSquares } from '../../../../shared/core/math/leastSquares';

const free = (start, scale = 1) => ({ start, min: -100, max: 100, scale });

test('finds the foot of Rosenbrock’s valley', () => {
  const residualsAt = ([x, y]) => [10 * (y - x * x), 1 - x];
  const { values } = leastSquares({ unknowns: [free(-1.2), free(1)], residualsAt, maxTrials: 300 });
  expect(values[0]).toBeCloseTo(1, 3);
  expect(values[1]).toBeCloseTo(1, 3);
});

test('with more unknowns than residuals, moves least', () => {
  // The point of x + y = 5 nearest the origin, where y's unit is twice x's, is (1, 4).
  const { values } = leastSquares({ unknowns: [free(0, 1), free(0, 2)], residualsAt: ([x, y]) => [x + y - 5] });
  expect(values[0]).toBeCloseTo(1, 3);
  expect(values[1]).toBeCloseTo(4, 3);
});

test('stops at a bound, and makes the best of the rest', () => {
  const unknowns = [{ ...free(0), max: 1 }, free(0)];
  const { values } = leastSquares({ unknowns, residualsAt: ([x, y]) => [x - 3, y - 2 * x] });
  expect(values[0]).toBe(1);
  expect(values[1]).toBeCloseTo(2, 3);
});

test('keeps clear of values that cannot be tried', () => {
  const { values } = leastSquares({ unknowns: [free(0)], residualsAt: ([x]) => (x > 2 ? null : [x - 5]) });
  expect(values[0]).toBeGreaterThan(1.9);
  expect(values[0]).toBeLessThanOrEqual(2);
});
