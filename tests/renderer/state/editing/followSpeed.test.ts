import { beforeEach, expect, test } from 'vitest';
import { changeSettings, renameDesign, sectionsOf } from '../../../../shared/design/edits/edits';
import { autoBankSections } from '../../../../shared/tools/banking/autoBankSections';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, G, POINT_MASS, section, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';

const host = inProcessHost(() => undefined);
stubBareWindow(host);

// The stores read the window as they load.
const { beginGesture, currentDesign, edit, hasChangesIn, loadDesign, redo, undo, useDocument } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { save } = await import('../../../../renderer/state/files/saving');
const { rebankAll } = await import('../../../../renderer/state/editing/assists');
const { realBanksOf } = await import('../../../../renderer/state/editing/realBank');
const { recompute, startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
startFollowingDesign();

const RADIUS_M = 30;
const turn = section('turn', { side: 'left', turnDeg: 160, radiusM: RADIUS_M, bankDeg: 0, transitionM: 25 });
const drawn = designOf([straight(60), turn, straight(60)], { train: POINT_MASS, start: { speedMps: 15, yM: 40 } });
const banked = autoBankSections(drawn, [sectionsOf(drawn)[1].id], 0);
const startingAt = (speedMps) => (design) => changeSettings(design, 'start', { speedMps });

/** In the Bank field, and in the design that would be saved. */
async function expectBankedFor(speedMps) {
  await host.idle();
  const [, shown] = sectionsOf(currentDesign());
  const { view, isComputing } = useRide.getState();
  const balancedDeg = (Math.atan(speedMps ** 2 / (G * RADIUS_M)) * 180) / Math.PI;
  expect(Math.abs(realBanksOf(shown, view).bankDeg - balancedDeg)).toBeLessThan(1);
  expect(shown.autoBank.energyHeightsM[0]).toBeCloseTo(speedMps ** 2 / (2 * G), 1);
  expect(isComputing).toBe(false);
}

const rules = () => useRide.getState().view.summary.findings.map(({ rule }) => rule);

beforeEach(async () => {
  loadDesign(banked, null);
  await host.idle();
});

test('an edit and its banking are one undo step, and no finding shows in between', async () => {
  const seen = [];
  const stop = useRide.subscribe(() => seen.push(...rules()));
  edit('Speed', startingAt(25));
  await expectBankedFor(25);
  stop();
  expect(seen).toEqual([]);
  undo();
  expect(currentDesign()).toBe(banked);
  await expectBankedFor(15);
  redo();
  await expectBankedFor(25);
});

test('edits and undos that outrun the worker are each banked when they are next on show', async () => {
  edit('Speed', startingAt(20));
  edit('Speed', startingAt(25));
  undo();
  await expectBankedFor(20);
  redo();
  await expectBankedFor(25);
});

test('a nudge that is taken back within one step takes its banking back', async () => {
  edit('Speed', startingAt(25), 'nudge');
  await host.idle();
  edit('Speed', startingAt(15), 'nudge');
  await expectBankedFor(15);
});

test('a drag that rests before it ends is banked', async () => {
  const drag = beginGesture('Speed');
  drag.update(startingAt(25));
  recompute();
  await host.idle();
  drag.finish();
  await expectBankedFor(25);
  expect(useDocument.getState().history.past).toHaveLength(1);
});

test('Save straight after an edit writes its banking', async () => {
  edit('Speed', startingAt(25));
  await save();
  await expectBankedFor(25);
  expect(hasChangesIn(useDocument.getState())).toBe(false);
});

test('a file that was saved out of date keeps its rails until it is re-banked', async () => {
  loadDesign(startingAt(25)(banked), null);
  await expectBankedFor(15);
  expect(hasChangesIn(useDocument.getState())).toBe(false);
  edit('Rename', (design) => renameDesign(design, 'Another name'));
  await expectBankedFor(15);
  expect(rules()).toEqual(['auto-bank']);
  await rebankAll();
  await expectBankedFor(25);
  expect(rules()).toEqual([]);
});
