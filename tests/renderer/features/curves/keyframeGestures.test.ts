import { beforeEach, expect, test } from 'vitest';
import { sectionsOf } from '../../../../shared/design';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf } from '../../../support/designs';
import { force, keys } from '../../../support/forceSections';
import { press } from '../../../support/pointer';

stubBareWindow();

// The stores read the window as they load.
const { cancelGesture, currentDesign, loadDesign, useDocument } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { addAtPointer, pressEnd, pressKeyframe, pressPlot } = await import(
  '../../../../renderer/features/curves/keyframeGestures'
);
const { linesOf } = await import('../../../../renderer/features/curves/lines');
const { Plot } = await import('../../../../renderer/features/curves/plot');
const { select } = await import('../../../../renderer/state/document/selection');
const { selectedKeyframes, selectKeyframes, useCurveEditor } = await import(
  '../../../../renderer/state/panes/curveStore'
);

const design = designOf([force({ over: 'time', verticalG: keys([1, 1], [2, 3], [4, 2]) })]);
const [section] = sectionsOf(design);

// One lane, at 100 pixels to a second and 100 to a g.
const lines = linesOf(section, null).filter(({ name }) => name === 'verticalG');
const plot = new Plot(lines, { places: { from: 0, to: 8 }, force: { from: 0, to: 6 } }, 800, 600);
const pixelAt = (timeS, forceG) => [100 * timeS, 600 - 100 * forceG];

const keyframes = () => sectionsOf(currentDesign())[0].verticalG.map(({ at, value }) => [at, value]);
const selectedIndices = () => selectedKeyframes().map(({ index }) => index);
const undoSteps = () => useDocument.getState().history.past.map(({ label }) => label);

function grab(index, held) {
  const pressIt = (event) => pressKeyframe(event, plot, plot.lanes[0], { curve: 'verticalG', index });
  return press(pressIt, pixelAt(...keyframes()[index]), held);
}

beforeEach(() => {
  loadDesign(design, null);
  select([section.id]);
  selectKeyframes([]);
  useCurveEditor.setState({ ripples: false });
});

test('a keyframe follows the pointer to round values, as one undo step', () => {
  grab(1).moveBy(-30, 20).moveBy(51, -99).release();
  expect(keyframes()).toEqual([
    [1, 1],
    [2.5, 4],
    [4, 2],
  ]);
  expect([selectedIndices(), undoSteps()]).toEqual([[1], ['Move Keyframes']]);
});

test.each([
  ['time', [50, -20], [2.5, 3]],
  ['value', [20, -50], [2, 3.5]],
])('with Shift, a drag that is mostly in %s changes that alone', (_, offsetPx, expected) => {
  grab(1)
    .moveBy(...offsetPx, { shiftKey: true })
    .release();
  expect(keyframes()[1]).toEqual(expected);
});

test('with ripple on, later keyframes move by the same time', () => {
  useCurveEditor.setState({ ripples: true });
  grab(1).moveBy(50, 0).release();
  expect(keyframes()).toEqual([
    [1, 1],
    [2.5, 3],
    [4.5, 2],
  ]);
});

test('a cancelled drag leaves the curves as they were', () => {
  const pointer = grab(1).moveBy(50, 0);
  cancelGesture();
  pointer.moveBy(80, 0).release();
  expect(currentDesign()).toBe(design);
});

test('Shift-click adds a keyframe to the selection, and a second takes it out', () => {
  grab(0).release();
  grab(2, { shiftKey: true }).release();
  expect(selectedIndices()).toEqual([0, 2]);
  grab(0, { shiftKey: true }).release();
  expect([selectedIndices(), undoSteps()]).toEqual([[2], []]);
});

test('a box selects what is inside it, and those then move together', () => {
  press((event) => pressPlot(event, plot, () => undefined), pixelAt(1.5, 5))
    .moveBy(300, 350)
    .release();
  expect(selectedIndices()).toEqual([1, 2]);
  grab(2).moveBy(0, -100).release();
  expect(keyframes()).toEqual([
    [1, 1],
    [2, 4],
    [4, 3],
  ]);
});

test('dragging the end of the section stretches every time in proportion', () => {
  press((event) => pressEnd(event, plot), pixelAt(4, 6))
    .moveBy(200, 0)
    .release();
  expect(keyframes()).toEqual([
    [1.5, 1],
    [3, 3],
    [6, 2],
  ]);
  expect(undoSteps()).toEqual(['Stretch Curves']);
});

test('a double click adds a keyframe under the pointer, and selects it', () => {
  press((event) => addAtPointer(event, plot), pixelAt(3, 5));
  expect([keyframes()[2], selectedIndices()]).toEqual([[3, 5], [2]]);
});
