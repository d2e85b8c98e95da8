import { beforeEach, expect, test } from 'vitest';
import { stubBareWindow } from '../../../support/bareWindow';
import { press } from '../../../support/pointer';

stubBareWindow();

// The stores read the window as they load.
const { timeAxisOf } = await import('../../../../renderer/view/plots/chartAxis');
const { useChartWindow } = await import('../../../../renderer/view/plots/chartWindow');
const { panByDrag, zoomAndPanByWheel } = await import('../../../../renderer/view/plots/windowGestures');

const MIDDLE_BUTTON = { button: 1 };

function expectWindow(fromS, toS) {
  expect(useChartWindow.getState().zoom).toEqual({ from: expect.closeTo(fromS, 9), to: expect.closeTo(toS, 9) });
}

// A ride of 60 s, with 8 s of it across 800 pixels.
beforeEach(() => useChartWindow.setState({ axis: timeAxisOf(new Float64Array(3601)), zoom: { from: 20, to: 28 } }));

test.each([
  ['the middle button', 300, MIDDLE_BUTTON],
  ['Alt', 300, { altKey: true }],
  ['a press on the axis under the plots', 610, {}],
])('%s drags the curves along with the pointer', (_, yPx, held) => {
  press(panByDrag, [400, yPx], held).moveBy(300, 0).moveBy(-200, 50).release().moveBy(100, 0);
  expectWindow(22, 30);
});

test('a plain drag is left to the playhead', () => {
  expect(press(panByDrag, [400, 300]).moveBy(-200, 0).release().isTaken).toBe(false);
  expectWindow(20, 28);
});

test('a drag stops at the start of the ride, and comes back from there with the pointer', () => {
  const pointer = press(panByDrag, [400, 300], MIDDLE_BUTTON).moveBy(5000, 0);
  expectWindow(0, 8);
  pointer.moveBy(100, 0).release();
  expectWindow(19, 27);
});

test('Escape puts the window back, and ends the drag', () => {
  const pointer = press(panByDrag, [400, 300], MIDDLE_BUTTON).moveBy(-200, 0);
  window.dispatchEvent(Object.assign(new Event('keydown'), { key: 'Escape' }));
  pointer.moveBy(-300, 0).release();
  expectWindow(20, 28);
});

test('the wheel zooms about the time under the pointer', () => {
  const plots = Object.assign(new EventTarget(), { getBoundingClientRect: () => ({ left: 0, width: 800 }) });
  zoomAndPanByWheel(plots);
  plots.dispatchEvent(Object.assign(new Event('wheel'), { clientX: 200, deltaMode: 0, deltaX: 0, deltaY: -100 }));
  const { from, to } = useChartWindow.getState().zoom;
  expect(to - from).toBeLessThan(7);
  expect(from + (to - from) / 4).toBeCloseTo(22, 9);
});
