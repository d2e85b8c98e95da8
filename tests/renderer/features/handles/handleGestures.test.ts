import { beforeEach, describe, expect, test } from 'vitest';
import { sectionsOf } from '../../../../shared/design';
import { bankedPointOf } from '../../../../shared/sections';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, section, straight } from '../../../support/designs';
import { lookFromAbove, pixelOver, press } from '../../../support/pointer';
import { viewOf } from '../../../support/views';

stubBareWindow();

// The stores read the window as they load.
const { cancelGesture, currentDesign, loadDesign, useDocument } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { dragHandle } = await import('../../../../renderer/features/handles/handleGestures');
const { dragPoint } = await import('../../../../renderer/features/handles/pointGestures');
const { layOutHandles } = await import('../../../../renderer/view/handles/handleLayout');
const { sectionHandles } = await import('../../../../renderer/features/handles/handleSpecs');
const { selectPoints, useSelection } = await import('../../../../renderer/state/document/selection');
const { spaceOf } = await import('../../../../renderer/state/editing/splineActions');
const { usePreferences } = await import('../../../../renderer/state/preferences');

// The track starts at the origin and runs north, which is up the screen.
const design = designOf([straight(20), section('spline')], { start: { speedMps: 10 } });
const view = viewOf(design);
const [run, spline] = sectionsOf(design);
const undoSteps = () => useDocument.getState().history.past.map(({ label }) => label);

beforeEach(() => {
  lookFromAbove();
  loadDesign(design, null);
  usePreferences.setState({ units: 'metric', isSnapping: true });
});

describe('the length handle of a straight', () => {
  const lengthM = () => sectionsOf(currentDesign())[0].lengthM;

  function grab() {
    const spec = sectionHandles(run, view, view.sections[0]).find(({ role }) => role === 'length');
    const [place] = layOutHandles([spec], { width: 800, height: 600, taken: [] });
    return press((event) => dragHandle(event, spec, place, () => undefined), place.knob.toArray());
  }

  test('follows the pointer along the track only, and makes one undo step', () => {
    const pointer = grab().moveBy(0, -20);
    expect([lengthM(), undoSteps()]).toEqual([25, []]);
    pointer.moveBy(90, -40).release();
    expect([lengthM(), undoSteps()]).toEqual([30, ['Change Length']]);
  });

  test.each([
    ['whole metres', {}, {}, 23],
    ['tenths with Ctrl held', {}, { ctrlKey: true }, 22.8],
    ['tenths with snapping off', { isSnapping: false }, {}, 22.8],
    // 22.8 m is 74.8 ft.
    ['whole feet', { units: 'imperial' }, {}, 75 * 0.3048],
  ])('snaps to %s', (_, preferences, keys, expectedM) => {
    usePreferences.setState(preferences);
    grab().moveBy(0, -11.2, keys).release();
    expect(lengthM()).toBeCloseTo(expectedM, 6);
  });

  test('changes nothing for a click', () => {
    grab().moveBy(0, -3).release();
    expect(currentDesign()).toBe(design);
  });

  test('is put back by a cancel, and ignores the pointer after it', () => {
    const pointer = grab().moveBy(0, -20);
    cancelGesture();
    pointer.moveBy(0, -40).release();
    expect([lengthM(), undoSteps()]).toEqual([20, []]);
  });
});

describe('a point of a spline', () => {
  const space = spaceOf(view, view.sections[1], spline);
  const placeOf = ({ points }) => space.toWorld(bankedPointOf(points[0])).position;
  const position = placeOf(spline);
  const grab = () =>
    press((event) => dragPoint(event, { spline, space, index: 0, position }), pixelOver(position.x, position.z));

  function expectMovedBy(...shiftM) {
    const shift = placeOf(sectionsOf(currentDesign())[1]).sub(position);
    expect(shift.toArray()).toEqual(shiftM.map((expectedM) => expect.closeTo(expectedM, 3)));
  }

  test('is selected by the press, and moves level with the ground in whole metres', () => {
    selectPoints([]);
    const pointer = grab();
    expect(useSelection.getState().pointIndex).toBe(0);
    pointer.moveBy(-40, 0).moveBy(21, -13).release();
    expectMovedBy(5, 0, -3);
    expect(undoSteps()).toEqual(['Move Point']);
  });

  test('stays inside the view, however far the pointer goes', () => {
    grab().moveBy(5000, 0).release();
    const shiftM = placeOf(sectionsOf(currentDesign())[1]).x - position.x;
    // The view reaches 100 m east.
    expect(shiftM).toBeGreaterThan(90);
    expect(shiftM).toBeLessThan(100);
  });

  test('is put back by a cancel', () => {
    const pointer = grab().moveBy(20, 0);
    expectMovedBy(5, 0, 0);
    cancelGesture();
    pointer.release();
    expect(currentDesign()).toBe(design);
  });
});
