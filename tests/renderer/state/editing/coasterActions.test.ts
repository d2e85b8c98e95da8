import { beforeEach, expect, test } from 'vitest';
import { changeSection, changeSettings, renameDesign, sectionsOf } from '../../../../shared/design/edits/edits';
import { readDesign } from '../../../../shared/formats/coaster/coasterFile';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, oval, station, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';

const files = new Map();
let asked = [];
const host = inProcessHost((name) => asked.push(name), { files });
stubBareWindow(host);

// The stores read the window as they load.
const store = await import('../../../../renderer/state/document/documentStore');
const { beginGesture, chooseCoaster, chosenCoaster, currentDesign, edit, listedCoasters, redo, undo, useDocument } =
  store;
const { select, selectedIds, startPruningSelection } = await import('../../../../renderer/state/document/selection');
const actions = await import('../../../../renderer/state/editing/coasterActions');
const { assist } = await import('../../../../renderer/state/editing/assists');
const { save } = await import('../../../../renderer/state/files/saving');
const { useNotices } = await import('../../../../renderer/kit/notices');
const { freezeRun, useFrozenRun } = await import('../../../../renderer/state/results/frozenRun');
const { chooseRow, startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
startFollowingDesign();
startPruningSelection();

const names = () => listedCoasters().map(({ name }) => name);
const lengthening = (design) => changeSection(design, sectionsOf(design)[1].id, { lengthM: 45 });
const lastNotice = () => useNotices.getState().notices.at(-1);

beforeEach(async () => {
  store.loadDesign(designOf(oval([station(), straight(30)])), null);
  await actions.duplicateChosen(false);
  await host.idle();
});

test('a duplicate is listed last and chosen, and the file keeps that order whichever is edited', async () => {
  expect([names(), chosenCoaster().name]).toEqual([['Test', 'Test 2'], 'Test 2']);
  edit('Cars', (design) => changeSettings(design, 'train', { cars: 2 }));
  await save();
  const { tracks } = readDesign(new TextDecoder().decode(files.get('saved.coaster')));
  expect(tracks.map(({ name, train }) => [name, train.cars === 2])).toEqual([
    ['Test', false],
    ['Test 2', true],
  ]);
});

test('choosing is no step and no change, and carries no selection, row or frozen run along', async () => {
  await save();
  select([sectionsOf(currentDesign())[1].id]);
  await freezeRun();
  chooseRow(4);
  const { past } = useDocument.getState().history;
  chooseCoaster('c1');
  await host.idle();
  expect(useDocument.getState().history.past).toBe(past);
  expect(store.hasChangesIn(useDocument.getState())).toBe(false);
  expect([selectedIds(), useRide.getState().row, useFrozenRun.getState().frozen]).toEqual([[], null, null]);
  chooseCoaster('c2');
  expect(useFrozenRun.getState().frozen).not.toBeNull();
});

test('undo and redo choose the coaster that the step changed', async () => {
  edit('Cars', (design) => changeSettings(design, 'train', { cars: 2 }));
  edit('Name', (design) => renameDesign(design, 'Park'));
  chooseCoaster('c1');
  const chosen = [undo, undo, undo, redo].map((step) => {
    step();
    return chosenCoaster().id;
  });
  expect(chosen).toEqual(['c1', 'c2', 'c1', 'c2']);
});

test('a circuit is kept closed though another coaster is chosen straight after the edit', async () => {
  edit('Length', lengthening);
  chooseCoaster('c1');
  await host.idle();
  expect(chosenCoaster().id).toBe('c1');
  chooseCoaster('c2');
  await host.idle();
  expect(sectionsOf(currentDesign())[1].lengthM).toBe(45);
  expect(useRide.getState().view.bones.isClosed).toBe(true);
});

test('an editing aid leaves the other coasters as the very objects that they were', async () => {
  const [other] = listedCoasters();
  asked = [];
  await assist('Pin', 'Could not pin', () => ({ type: 'pin', ids: [sectionsOf(currentDesign())[2].id] }));
  await host.idle();
  expect(listedCoasters()[0]).toBe(other);
  expect(asked.filter((name) => name === 'finishEdit')).toHaveLength(1);
});

test('a locked coaster refuses edits, drags, aids and deletion, until its notice unlocks it', async () => {
  actions.setLocked('c2', true);
  const { document } = useDocument.getState().history;
  const drag = () => {
    const gesture = beginGesture('Drag');
    gesture.update(lengthening);
    gesture.finish();
  };
  const pin = () => assist('Pin', 'Could not pin', () => ({ type: 'pin', ids: [sectionsOf(currentDesign())[2].id] }));
  const rename = () => actions.rename('c2', 'Other');
  for (const attempt of [
    () => edit('Length', lengthening),
    drag,
    pin,
    rename,
    actions.mirrorChosen,
    actions.deleteChosen,
  ]) {
    useNotices.setState({ notices: [] });
    await attempt();
    expect(lastNotice().title).toBe('“Test 2” is locked');
    expect(useDocument.getState().history.document).toBe(document);
  }
  lastNotice().action.run();
  edit('Length', lengthening);
  expect(sectionsOf(currentDesign())[1].lengthM).toBe(45);
});

test('a locked coaster can be duplicated, and left alone', async () => {
  actions.setLocked('c2', true);
  await actions.duplicateChosen(true);
  expect(listedCoasters().map(({ isLocked }) => isLocked)).toEqual([undefined, true, undefined]);
  actions.deleteChosen();
  actions.deleteChosen();
  expect(listedCoasters().map(({ id }) => id)).toEqual(['c2']);
});

test('hiding the chosen coaster chooses another, and the last in view stays there', () => {
  actions.setHidden('c2', true);
  actions.setHidden('c1', true);
  expect([chosenCoaster().id, ...listedCoasters().map(({ isHidden }) => isHidden)]).toEqual(['c1', undefined, true]);
});
