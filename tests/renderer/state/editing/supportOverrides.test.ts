import { beforeEach, expect, test } from 'vitest';
import { markCoaster } from '../../../../shared/design/edits/coasterEdits';
import { overridesOf, resetAllSupports } from '../../../../shared/design/edits/supportEdits';
import { readDesign } from '../../../../shared/formats/coaster/coasterFile';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';
import { sceneOf, withFooterAt } from '../../../support/supportScenes';

const files = new Map();
let asked = [];
const host = inProcessHost((name) => asked.push(name), { files });
stubBareWindow(host);

// The stores read the window as they load.
const { currentDesign, edit, loadDesign, redo, undo } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { select } = await import('../../../../renderer/state/document/selection');
const { assist } = await import('../../../../renderer/state/editing/assists');
const { cutSelection, paste } = await import('../../../../renderer/state/editing/sectionActions');
const { save } = await import('../../../../renderer/state/files/saving');
const { isReviewOutdated, runReview } = await import('../../../../renderer/state/results/reviewRun');
const { startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
startFollowingDesign();

const moveFooter = () => edit('Move Footer', (design) => withFooterAt(design, 45, [4, -45]).design);
const placedFeetOf = (design) =>
  sceneOf(design).supports.flatMap(({ isPlaced, footers }) =>
    isPlaced ? [[...footers[0].place].map(Math.round)] : [],
  );

beforeEach(async () => {
  loadDesign(designOf([straight(20), straight(40), straight(30)], { start: { yM: 8, speedMps: 15 } }), null);
  await host.idle();
});

test('an edit of supports, and its undo, ask for no ride but outdate the review', async () => {
  await runReview();
  const { view } = useRide.getState();
  asked = [];
  for (const step of [moveFooter, undo, redo]) {
    step();
    await host.idle();
  }
  expect([asked, useRide.getState().view === view, isReviewOutdated()]).toEqual([[], true, true]);
});

test('a moved footer stays through a split, an undo, a redo and a save', async () => {
  moveFooter();
  await assist('Split', 'Could not split', () => ({ type: 'split', ids: ['s2'], intoM: 10 }));
  undo();
  redo();
  await save();
  const saved = readDesign(new TextDecoder().decode(files.get('saved.coaster')));
  expect([saved.tracks[0].sections.length, placedFeetOf(saved)]).toEqual([4, [[4, 0, -45]]]);
});

test('it goes with a section that is cut, and comes back where that is pasted', async () => {
  moveFooter();
  select(['s2']);
  cutSelection();
  await host.idle();
  expect(currentDesign().tracks[0].supports).toBeUndefined();
  select(['s3']);
  paste();
  await host.idle();
  expect(placedFeetOf(currentDesign())).toEqual([[4, 0, -75]]);
});

test('a locked coaster’s supports are locked', () => {
  moveFooter();
  edit('Lock', (design) => markCoaster(design, 'c1', 'isLocked', true));
  edit('Reset', resetAllSupports);
  expect(overridesOf(currentDesign()).placed).toHaveLength(1);
});
