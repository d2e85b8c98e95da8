import { expect, it } from 'vitest';
import { panPxOf, zoomFactorOf } from '../../../../renderer/kit/input/wheel';

const wheel = (rest) => ({ deltaMode: 0, deltaX: 0, deltaY: 0, ctrlKey: false, shiftKey: false, ...rest });
const factor = (rest) => zoomFactorOf(wheel(rest), 0.001);

it('zooms as far for a notch in pixels, lines or pages as for the same scroll on a trackpad', () => {
  const notches = [{ deltaY: 100 }, { deltaY: 3, deltaMode: 1 }, { deltaY: 1, deltaMode: 2 }];
  for (const notch of notches) expect(factor(notch)).toBeCloseTo(factor({ deltaY: 2 }) ** 50, 9);
});

it('follows the fingers in a pinch, and takes a notch with Ctrl held for no leap', () => {
  expect(factor({ deltaY: -100 * Math.log(1.25), ctrlKey: true })).toBeCloseTo(1 / 1.25, 9);
  expect(factor({ deltaY: 120, ctrlKey: true })).toBeLessThan(1.5);
});

it('pans for a sideways scroll or with Shift, in lines too', () => {
  expect(panPxOf(wheel({ deltaX: 1, deltaY: 9 }))).toBeNull();
  expect(panPxOf(wheel({ deltaX: -9, deltaY: 1 }))).toBe(-9);
  expect(panPxOf(wheel({ deltaY: 3, deltaMode: 1, shiftKey: true }))).toBeCloseTo(100);
});
