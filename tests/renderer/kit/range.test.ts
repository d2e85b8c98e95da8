import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted, pagedTo, placeIn, zoomed } from '../../../renderer/kit/range';

const WHOLE = { from: 0, to: 100 };

test('zooming holds the anchor still, even when it stops at the closest zoom', () => {
  // 25 is a quarter of the way across each of these.
  expect(zoomed({ from: 20, to: 40 }, 0.5, 25)).toEqual({ from: 22.5, to: 32.5 });
  expect(zoomed({ from: 20, to: 40 }, 0.01, 25, 4)).toEqual({ from: 24, to: 28 });
});

test('a window is slid inside the ride at its own size, or becomes the whole ride', () => {
  const property = fc.property(fc.integer({ min: -300, max: 300 }), fc.integer({ min: 0, max: 150 }), (from, size) => {
    const range = fitted({ from, to: from + size }, WHOLE, 2);
    expect(range.from).toBeGreaterThanOrEqual(0);
    expect(range.to).toBeLessThanOrEqual(100);
    expect(range.to - range.from).toBe(Math.min(100, Math.max(2, size)));
    if (size >= 2 && from >= 0 && from + size <= 100) expect(range.from).toBe(from);
  });
  fc.assert(property, { seed: 3 });
});

test('a page turn leaves most of the window on the side that the point is heading for', () => {
  expect(pagedTo({ from: 20, to: 40 }, 41)).toEqual({ from: 39, to: 59 });
  expect(pagedTo({ from: 20, to: 40 }, 19)).toEqual({ from: 1, to: 21 });
});

test('a stretch is cut to the window', () => {
  expect(placeIn({ from: 20, to: 40 }, { from: 35, to: 90 })).toEqual({ left: '75%', width: '25%' });
});
