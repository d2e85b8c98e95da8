import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundedToAddUp } from '../../../../shared/core/math/roundedToAddUp';

const sumOf = (parts) => parts.reduce((sum, { points }) => sum + points, 0);

test('rounded parts add up to the rounded total, and none moves by more than the last digit', () => {
  const part = fc.record({ points: fc.double({ min: -5, max: 20, noNaN: true }) });
  fc.assert(
    fc.property(fc.array(part, { maxLength: 40 }), (parts) => {
      const rounded = roundedToAddUp(parts, 2);
      expect(sumOf(rounded)).toBeCloseTo(Number(sumOf(parts).toFixed(2)), 9);
      for (const [index, { points }] of rounded.entries()) {
        expect(Math.abs(points - parts[index].points)).toBeLessThan(0.01 + 1e-9);
      }
    }),
  );
});
