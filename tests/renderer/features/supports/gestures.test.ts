import { OrthographicCamera, Vector2 } from 'three';
import { beforeEach, describe, expect, test } from 'vitest';
import { announceFrame } from '../../../../renderer/view/viewport/screen';
import { changeSection, changeSettings, markCoaster, sectionsOf, setSupportStyle } from '../../../../shared/design';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';
import { lookFromAbove, pixelOver, press } from '../../../support/pointer';

const host = inProcessHost(() => undefined);
stubBareWindow(host);

// The stores read the window as they load.
const { cancelGesture, chosenCoaster, currentDesign, edit, loadDesign, undo, useDocument } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { select, selectedIds } = await import('../../../../renderer/state/document/selection');
const { chosenSupports, selectedSupport, selectSupport, startPruningSupportSelection } = await import(
  '../../../../renderer/state/editing/supportSelection'
);
const { laidSupports } = await import('../../../../renderer/state/results/laidSupports');
const { startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
const { useNotices } = await import('../../../../renderer/kit/notices');
const { useCamera } = await import('../../../../renderer/view/viewport/cameraStore');
const { pickCoaster } = await import('../../../../renderer/view/viewport/pickCoaster');
const { supportsFeature } = await import('../../../../renderer/features/supports');
const { wordedClashesOf } = await import('../../../../renderer/features/supports/clashWords');
const { deleteSelected } = await import('../../../../renderer/features/supports/commands');
const { useSupportDraft } = await import('../../../../renderer/features/supports/editing');
const { dragAlongTrack, dragNode, nudgeSupport } = await import('../../../../renderer/features/supports/gestures');
const { stepSupport } = await import('../../../../renderer/features/supports/selecting');
const { clickWithTool, toggleSupportTool } = await import('../../../../renderer/features/supports/supportTools');
startFollowingDesign();
startPruningSupportSelection();
supportsFeature.start();

/** Level track, 12 m up, from the origin towards the north, which is −z. */
const plain = designOf([straight(30), straight(30)], { start: { xM: 0, yM: 12, zM: 0, headingDeg: 0, speedMps: 10 } });
const ids = sectionsOf(plain).map(({ id }) => id);
const design = setSupportStyle(plain, ids, { type: 'column', spacingM: 15 });

const undoSteps = () => useDocument.getState().history.past.map(({ label }) => label);
const footerOf = (support) => support.footers[0].place;
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 2));
const NO_KEYS = { shiftKey: false, ctrlKey: false, metaKey: false };

function pressFooter() {
  const support = selectedSupport();
  const { x, z } = footerOf(support);
  return press((event) => dragNode(event, support, support.nodes.indexOf(support.footers[0])), pixelOver(x, z));
}

/** Looks west, so north is to the right, at 10 pixels to a metre. Returns the pixel of a place. */
function lookFromEast() {
  const camera = new OrthographicCamera(-40, 40, 30, -30, 1, 1000);
  camera.position.set(500, 0, -30);
  camera.lookAt(0, 0, -30);
  announceFrame(camera, 800, 600);
  useCamera.setState({ viewName: 'side' });
  return (yM, zM) => new Vector2(100 - 10 * zM, 300 - 10 * yM);
}

beforeEach(async () => {
  loadDesign(design, null);
  await host.idle();
  lookFromAbove();
  useCamera.setState({ viewName: 'top' });
  select([ids[1]]);
  stepSupport(1);
});

test('the keyboard starts at the selected section, and either a section or a support is selected', () => {
  const pastM = chosenSupports().flatMap(({ distanceM }) => (distanceM >= 30 ? distanceM : []));
  expect([selectedSupport().distanceM, selectedIds()]).toEqual([Math.min(...pastM), []]);
  select([ids[0]]);
  expect(selectedSupport()).toBeUndefined();
});

test('a click takes the track where it covers a column, and the column below it', () => {
  const [pixelAt, { view }, { z }] = [lookFromEast(), useRide.getState(), footerOf(selectedSupport())];
  expect(pickCoaster(view, pixelAt(11.6, z))).toEqual({ track: { id: ids[1], distanceM: expect.closeTo(-z, 0) } });
  expect(pickCoaster(view, pixelAt(5, z)).support.support).toBe(selectedSupport());
  expect(pickCoaster(view, pixelAt(5, z + 3))).toEqual({});
});

describe('a drag of a footer', () => {
  test('follows the pointer in steps of half a metre, and is one undo step', () => {
    const { z } = footerOf(selectedSupport());
    const pointer = pressFooter().moveBy(10, 0).moveBy(20.5, -8);
    expect(footerOf(useSupportDraft.getState().draft).toArray()).toEqual(near(5, 0, z - 2));
    pointer.release();
    expect([footerOf(selectedSupport()).toArray(), undoSteps()]).toEqual([near(5, 0, z - 2), ['Move Footer']]);
    undo();
    expect(footerOf(selectedSupport()).toArray()).toEqual(near(0, 0, z));
  });

  test('leaves nothing when it is cancelled, or brought back', () => {
    const pointer = pressFooter().moveBy(20, 0);
    cancelGesture();
    pointer.moveBy(30, 0).release();
    pressFooter().moveBy(20, 0).moveBy(0, 0).release();
    expect(currentDesign()).toBe(design);
    expect(useSupportDraft.getState().draft).toBeNull();
  });

  test('says at once that it has left the plot', async () => {
    const boundaryM = [
      [-10, 20],
      [10, 20],
      [10, -80],
      [-10, -80],
    ];
    edit('Plot', (edited) => changeSettings(edited, 'plot', { boundaryM }));
    await host.idle();
    const said = () => wordedClashesOf(laidSupports(), useSupportDraft.getState().draft).map(({ words }) => words);
    const pointer = pressFooter().moveBy(20, 0);
    expect(said()).toEqual([]);
    pointer.moveBy(48, 0);
    expect(said()).toContain('is outside the plot');
    pointer.release();
  });

  test('is refused on a locked coaster', async () => {
    edit('Lock', (edited) => markCoaster(edited, chosenCoaster().id, 'isLocked', true));
    await host.idle();
    pressFooter().moveBy(20, 0).release();
    expect([undoSteps(), useNotices.getState().notices.at(-1).title]).toEqual([['Lock'], '“Test” is locked']);
  });
});

test('a support slides with the pointer, and with a run of key presses as one more step', () => {
  const { distanceM } = selectedSupport();
  press(dragAlongTrack, pixelOver(0, -distanceM)).moveBy(9, -12).release();
  for (const key of ['ArrowRight', 'ArrowRight']) nudgeSupport({ ...NO_KEYS, key });
  expect(footerOf(selectedSupport()).toArray()).toEqual(near(0, 0, -distanceM - 4));
  expect(undoSteps()).toEqual(['Slide Support', 'Slide Support']);
});

test('an edit waits for track that is still being built', async () => {
  edit('Longer', (edited) => changeSection(edited, ids[0], { lengthM: 40 }));
  deleteSelected();
  expect(undoSteps()).toEqual(['Longer']);
  await host.idle();
  deleteSelected();
  expect([undoSteps(), selectedSupport()]).toEqual([['Longer', 'Delete Support'], undefined]);
});

test('in the side view, three clicks draw from the track through the air to the ground, under the track', () => {
  const pixelAt = lookFromEast();
  const zM = footerOf(selectedSupport()).z - 4;
  selectSupport(null);
  toggleSupportTool('draw');
  for (const [yM, aheadM] of [
    [11.5, 0],
    [6, 2],
    [0, 2.4],
  ])
    clickWithTool(pixelAt(yM, zM - aheadM), NO_KEYS);
  const { nodes, distanceM } = selectedSupport();
  expect(nodes.map(({ kind }) => kind)).toEqual(['track', 'joint', 'footer']);
  // The last click is near enough to snap plumb under the joint.
  expect([distanceM, ...nodes[2].place]).toEqual(near(-zM, 0, 0, zM - 2));
  expect(undoSteps()).toEqual(['Draw Beam', 'Draw Beam']);
});
