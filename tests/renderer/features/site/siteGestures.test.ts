import { beforeEach, describe, expect, test } from 'vitest';
import { addScenery, changeSettings, changeSite, withLakes } from '../../../../shared/design';
import { createLake, groundOf } from '../../../../shared/site';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf } from '../../../support/designs';
import { lookFromAbove, pixelOver, press } from '../../../support/pointer';

stubBareWindow();

// The stores read the window as they load.
const { cancelGesture, currentDesign, loadDesign, useDocument } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { scalePlanTo } = await import('../../../../renderer/features/site/siteActions');
const { pressWithTool } = await import('../../../../renderer/features/site/siteGestures');
const { putToolDown, useSiteTool } = await import('../../../../renderer/features/site/siteTools');

const flat = designOf([]);
const pressAt = (xM, zM, held) => press(pressWithTool, pixelOver(xM, zM), held);
const undoSteps = () => useDocument.getState().history.past.map(({ label }) => label);

function hold(tool, design = flat) {
  loadDesign(design, null);
  putToolDown();
  useSiteTool.setState({ tool, radiusM: 30 });
}

beforeEach(lookFromAbove);

describe('a brush', () => {
  const heightAtM = (xM, zM) => groundOf(currentDesign().site.terrain).heightAt(xM, zM);

  test.each([
    ['raise', {}, 1, 'Raise Ground'],
    ['lower', {}, -1, 'Lower Ground'],
    ['raise', { shiftKey: true }, -1, 'Lower Ground'],
  ])('to %s, with %o, moves the ground within its radius only', (tool, held, sign, label) => {
    hold(tool);
    pressAt(40, 0, held).release();
    expect([Math.sign(heightAtM(40, 0)), heightAtM(0, 0), undoSteps()]).toEqual([sign, 0, [label]]);
  });

  test('leaves nothing when it is cancelled', () => {
    hold('raise');
    const pointer = pressAt(40, 0);
    cancelGesture();
    pointer.release();
    expect(currentDesign()).toBe(flat);
  });

  test.each([{ altKey: true }, { button: 1 }])('leaves a press with %o to the camera', (held) => {
    hold('raise');
    expect(pressAt(40, 0, held).release().isTaken).toBe(false);
    expect(currentDesign()).toBe(flat);
  });
});

describe('the boundary', () => {
  const CORNERS = [
    [0, 0],
    [40, 0],
    [40, 40],
    [0, 40],
  ];
  const bounded = changeSettings(flat, 'plot', { boundaryM: CORNERS });
  const boundaryM = () => currentDesign().site.plot.boundaryM.map((corner) => corner.map((atM) => atM + 0));

  test('is drawn corner by corner, and closed by a click on the first', () => {
    hold('boundary');
    for (const corner of CORNERS) pressAt(...corner).release();
    expect(currentDesign()).toBe(flat);
    pressAt(1, 1).release();
    expect([boundaryM(), undoSteps()]).toEqual([CORNERS, ['Draw Boundary']]);
  });

  test.each([
    ['dragging a corner moves it', [40, 0], {}, CORNERS.with(1, [50, -5])],
    ['dragging the middle of a side adds a corner', [40, 20], {}, CORNERS.toSpliced(2, 0, [50, 15])],
    ['dragging its inside moves it whole', [20, 20], {}, CORNERS.map(([xM, zM]) => [xM + 10, zM - 5])],
    ['Shift on a corner removes it', [40, 0], { shiftKey: true }, CORNERS.toSpliced(1, 1)],
  ])('%s', (_, place, held, expected) => {
    hold('boundary', bounded);
    pressAt(...place, held)
      .moveBy(40, -20)
      .release();
    expect(boundaryM()).toEqual(expected);
    expect(undoSteps()).toHaveLength(1);
  });
});

describe('keep-out areas and paths', () => {
  const TRIANGLE = [
    [0, 0],
    [60, 0],
    [0, 60],
  ];
  const LINE = [
    [-40, 10],
    [80, 10],
  ];
  const pond = { kind: 'area', name: 'Area 1', cornersM: TRIANGLE };
  const walk = { kind: 'path', name: 'Path 1', cornersM: LINE, widthM: 4 };
  const keepOuts = () => JSON.parse(JSON.stringify(currentDesign().site.plot.keepOuts));

  test('are drawn as a boundary is, and each gets a name of its own', () => {
    hold('area');
    for (const corner of [...TRIANGLE, TRIANGLE[0]]) pressAt(...corner).release();
    for (const _ of [1, 2]) {
      useSiteTool.setState({ tool: 'path' });
      for (const corner of [...LINE, LINE[1]]) pressAt(...corner).release();
    }
    expect(keepOuts()).toEqual([pond, walk, { ...walk, name: 'Path 2' }]);
    expect(undoSteps()).toEqual(['Draw Keep-out Area', 'Draw Path', 'Draw Path']);
    expect(useSiteTool.getState()).toMatchObject({ tool: 'moveKeepOut', keepOutIndex: 2 });
  });

  const moved = (keepOut) => ({ ...keepOut, cornersM: keepOut.cornersM.map(([xM, zM]) => [xM + 10, zM - 5]) });

  test.each([
    ['an area is chosen and moved', [10, 30], [walk, moved(pond)]],
    ['a path is taken before the area that it crosses', [8, 11], [moved(walk), pond]],
    ['a path’s side gains a corner', [20, 10], [{ ...walk, cornersM: LINE.toSpliced(1, 0, [30, 5]) }, pond]],
  ])('%s', (_, place, expected) => {
    hold('moveKeepOut', changeSettings(flat, 'plot', { keepOuts: [walk, pond] }));
    useSiteTool.setState({ keepOutIndex: 0 });
    pressAt(...place)
      .moveBy(40, -20)
      .release();
    expect([keepOuts(), undoSteps().length]).toEqual([expected, 1]);
  });
});

describe('a lake', () => {
  const withLake = withLakes(flat, [createLake({ xM: 20, zM: 10, widthM: 40, lengthM: 60, headingDeg: 0 })]);
  const lake = () => currentDesign().site.terrain.lakes[0];
  beforeEach(() => hold('moveLake', withLake));

  test('moves with the pointer', () => {
    pressAt(25, 10).moveBy(40, -80).release();
    expect(lake()).toMatchObject({ xM: 30, zM: -10, widthM: 40 });
  });

  test('with Shift, grows on both sides by as much as the pointer moves out', () => {
    pressAt(25, 10, { shiftKey: true }).moveBy(40, 0).release();
    expect(lake()).toMatchObject({ xM: 20, widthM: 60, lengthM: 60 });
  });

  test('leaves a press on dry land to the camera', () => {
    expect(pressAt(-60, 10).moveBy(40, 0).release().isTaken).toBe(false);
    expect(currentDesign()).toBe(withLake);
  });
});

describe('the site plan', () => {
  const planned = changeSite(flat, { plan: { xM: 10, zM: 0, widthM: 300 } });

  test('moves with the pointer', () => {
    hold('movePlan', planned);
    pressAt(-30, 20).moveBy(10, 50).release();
    expect(currentDesign().site.plan).toMatchObject({ xM: 12.5, zM: 12.5 });
  });

  test('is scaled about the start of a measuring line, to make it its true length', () => {
    hold('measure', planned);
    pressAt(-10, 0).moveBy(200, 0).release();
    expect(currentDesign()).toBe(planned);
    scalePlanTo(100);
    expect(currentDesign().site.plan).toMatchObject({ xM: 30, widthM: 600 });
  });
});

test.each([
  ['moves', {}, { xM: 30, zM: 10 }],
  ['turns, with Shift,', { shiftKey: true }, { xM: 20, headingDeg: 340 }],
  // It doubles every 200 pixels, and 2^(40/200) is 1.149.
  ['grows, with Ctrl,', { ctrlKey: true }, { xM: 20, scalePercent: 115 }],
])('a model %s as it is dragged', (_, held, expected) => {
  hold('moveScenery', addScenery(flat, { glb: '', sizeM: [10, 10, 10], footM: [0, 0, 0] }, { xM: 20, zM: 10 }));
  pressAt(22, 12, held).moveBy(40, 0).release();
  expect(currentDesign().site.scenery.objects[0]).toMatchObject(expected);
  expect(undoSteps()).toHaveLength(1);
});
