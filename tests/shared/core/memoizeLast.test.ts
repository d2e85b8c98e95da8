import { expect, test, vi } from 'vitest';
import { memoizeLast } from '../../../shared/core/memoizeLast';

test('an equal question is not worked out again, and one that was changed in place is', () => {
  const work = vi.fn(({ sideM }) => sideM ** 2);
  const areaOf = memoizeLast(work);
  const square = { sideM: 3 };
  expect([areaOf(square), areaOf({ sideM: 3 })]).toEqual([9, 9]);
  expect(work).toHaveBeenCalledTimes(1);
  square.sideM = 4;
  expect(areaOf(square)).toBe(16);
});

test('a question that fails is not given the answer to the one before', () => {
  const rootOf = memoizeLast((value) => {
    if (value < 0) throw new Error('negative');
    return Math.sqrt(value);
  });
  expect(rootOf(4)).toBe(2);
  expect(() => rootOf(-4)).toThrow('negative');
  expect(() => rootOf(-4)).toThrow('negative');
});
