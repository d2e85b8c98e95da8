// Edits of closed circuits, through the page's own actions and the worker's jobs.

import { describe, expect, test } from 'vitest';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { changeSection, sectionsOf } from '../../../../shared/design/edits/edits';
import { closeCircuit as closed } from '../../../../shared/tools/circuit/closeCircuit';
import { stubBareWindow } from '../../../support/bareWindow';
import { Chance } from '../../../support/chance';
import { importedLap } from '../../../support/circuits';
import {
  designOf,
  frameOf,
  liftLayout,
  oval,
  ride,
  section,
  station,
  straight,
  trackOf,
} from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';
import { peakOf } from '../../../support/measure';
import { stored } from '../../../support/park';
import { words } from '../../../support/words';

const host = inProcessHost(() => undefined);
stubBareWindow(host);

// The stores read the window as they load.
const { currentDesign, edit, loadDesign, undo, useDocument } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { addPiece } = await import('../../../../renderer/features/palette/pieceActions');
const { closeCircuit, convertSelection, splitSelection } = await import(
  '../../../../renderer/features/editing/trackActions'
);
const { replaceSelection } = await import('../../../../renderer/features/palette/replacing');
const { toggleSlack } = await import('../../../../renderer/features/pins/pinActions');
const actions = await import('../../../../renderer/state/editing/sectionActions');
const { select, selectedSections } = await import('../../../../renderer/state/document/selection');
const { movingPoint } = await import('../../../../renderer/state/editing/splineActions');
const { startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
const { useNotices } = await import('../../../../renderer/kit/notices');
const { startDismissingStaleNotices } = await import('../../../../renderer/shell/staleNotices');
const { changeSectionField } = await import('../../../support/randomEdits');
startFollowingDesign();
startDismissingStaleNotices();

const built = closed(designOf(liftLayout())).design;
const imported = importedLap(built);

const sections = () => sectionsOf(currentDesign());
const kinds = () => sections().map(({ kind }) => kind);
const isClosed = () => useRide.getState().view?.bones.isClosed ?? false;
const stepCount = () => useDocument.getState().history.past.length;
const openedNotice = () => useNotices.getState().notices.find(({ title }) => title === 'That edit opened the circuit');
const noticeText = () =>
  useNotices
    .getState()
    .notices.flatMap(({ title, lines = [] }) => [title, ...lines])
    .map(words)
    .join(' ');
const smooth = () => convertSelection(true);
const setting = (changes) => () => edit('Set', (design) => changeSection(design, selectedSections()[0].id, changes));

async function open(design) {
  loadDesign(design, null);
  useNotices.setState({ notices: [] });
  await host.idle();
}

/** Selects the sections at these places, and acts on them. */
async function on(places, act) {
  select([places].flat().map((place) => sections().at(place).id));
  await act();
  await host.idle();
}

function expectWhole() {
  expect([isClosed(), useRide.getState().problem, openedNotice()]).toEqual([true, null, undefined]);
}

/** How far the start of a section now is from where it is in `design`. */
function driftM(design, id) {
  const [was, is] = [design, currentDesign()].map((each) => {
    const { track } = buildTrack(each.tracks[0]);
    return frameOf(track, track.sections.find(({ section }) => section.id === id).startM).position;
  });
  return was.distanceTo(is);
}

describe('the return', () => {
  test.each([
    ['smoothed', smooth],
    ['split', splitSelection],
  ])('goes on closing the circuit once it is %s, and there is never a second', async (_, act) => {
    await open(built);
    await on(-1, act);
    expectWhole();
    await on(3, setting({ heightM: 14 }));
    expectWhole();
    await on([], closeCircuit);
    expect(kinds()).not.toContain('connector');
    await on([], () => addPiece('turn'));
    expectWhole();
    expect(kinds().slice(4)).toEqual(['turn', 'turn', 'connector']);
  });

  test('is not cut out with other sections, and is replaced if it is cut as a spline', async () => {
    await open(built);
    await on([-2, -1], actions.cutSelection);
    expect(isClosed()).toBe(true);
    await open(built);
    await on(-1, smooth);
    await on(-1, actions.cutSelection);
    expectWhole();
  });

  test('opens the circuit when it is deleted, which is said with Undo beside it', async () => {
    await open(built);
    await on(-1, actions.deleteSelection);
    expect(isClosed()).toBe(false);
    openedNotice().action.run();
    await host.idle();
    expect(currentDesign()).toBe(built);
    expectWhole();
  });

  test('that was left open as a spline is bent or replaced by Close circuit', async () => {
    await open(built);
    await on(-1, smooth);
    await on(-1, toggleSlack);
    const loose = currentDesign();
    for (const [changes, kind] of [
      [{ heightM: 14.8 }, 'spline'],
      [{ heightM: 5 }, 'connector'],
    ]) {
      await open(changeSection(loose, sectionsOf(loose)[3].id, changes));
      expect(isClosed()).toBe(false);
      await on([], closeCircuit);
      expectWhole();
      expect(kinds().slice(5)).toEqual([kind]);
    }
  });
});

test('a section that cannot be built opens the circuit, and that is said', async () => {
  await open(closed(designOf([...liftLayout(), section('curve')])).design);
  await on(5, setting({ lengthM: 1, turnDeg: 360 }));
  expect([isClosed(), openedNotice()?.action.label]).toEqual([false, 'Undo']);
});

test('an oval with no connector bends to stay closed', async () => {
  await open(designOf(oval([station(), straight(40)])));
  await on(1, setting({ lengthM: 42 }));
  expectWhole();
  expect(stepCount()).toBe(1);
});

test('an element of an imported circuit is split out, deleted and built again, and the rest stays put', async () => {
  await open(imported);
  await on(0, splitSelection);
  expectWhole();
  await on(1, splitSelection);
  await on(1, splitSelection);
  expectWhole();
  const [split, restId] = [currentDesign(), sections()[2].id];
  await on(1, actions.deleteSelection);
  expectWhole();
  await on(0, () => addPiece('straight'));
  expectWhole();
  expect(kinds()).toEqual(['spline', 'straight', 'connector', 'spline', 'spline']);
  expect(driftM(split, restId)).toBeLessThan(0.01);
  expect(stepCount()).toBe(5);
  const lastId = sections().at(-1).id;
  for (const places of [3, [0, 1, 2]]) {
    await on(places, actions.deleteSelection);
    expectWhole();
    expect(driftM(split, lastId)).toBeLessThan(0.01);
  }
});

test('a circuit that is all one section takes no piece until it has been split', async () => {
  await open(imported);
  await on([], () => addPiece('straight'));
  expect(currentDesign()).toBe(imported);
  expect(noticeText()).toContain('split it there');

  await on(0, splitSelection);
  await addPiece('straight');
  await host.idle();
  expect(kinds().indexOf('straight')).toBe(1);
});

test('an edit that keeps a circuit closed, but stalls its train, says so with Undo beside it', async () => {
  await open(built);
  await on(1, () => replaceSelection('straight'));
  expect(noticeText()).toMatch(/has brought a fault.*(stalls|comes to rest)/);
  expect(useNotices.getState().notices.at(-1).action.label).toBe('Undo');
});

test('a straight before the station stays level when the curve that led to it is deleted', async () => {
  await open(stored('pendulum'));
  await on(1, actions.deleteSelection);
  const { startM, endM } =
    useRide.getState().view.sections[sections().findIndex(({ name }) => name === 'Launch and brakes')];
  const [entry, exit] = [startM, endM].map((atM) => frameOf(trackOf(currentDesign()), atM).position.y);
  expect(entry).toBeCloseTo(exit, 1);
});

describe('replacing an element', () => {
  test.each(['left', 'right'])('takes the side that meets what follows, here the %s', async (side) => {
    const turn = section('turn', { side, turnDeg: 120, radiusM: 40 });
    const design = designOf([straight(30), turn, straight(60)], { start: { speedMps: 22, yM: 10 } });
    await open(design);
    await on(1, () => replaceSelection('overbank'));
    expect(selectedSections()).toMatchObject([{ kind: 'overbank', side }]);
    expect(useRide.getState().problem).toBeNull();
    expect(driftM(design, sections().at(-1).id)).toBeLessThan(0.01);
    undo();
    expect(currentDesign()).toBe(design);
  });

  test('tells of a fault that only the review’s other trains meet', async () => {
    await open(stored('firecrest'));
    await on(kinds().indexOf('zeroGRoll'), () => replaceSelection('nonInvertingLoop'));
    expect(noticeText()).toMatch(/has brought a fault.*That is in the case “Empty train, high friction/);
  });

  test('leaves the rest of a circuit where it is, and fit to ride', async () => {
    await open(built);
    await on(3, () => replaceSelection('zeroGRoll'));
    expectWhole();
    expect(driftM(built, sectionsOf(built)[4].id)).toBeLessThan(0.01);
    const { run, forces } = ride(currentDesign());
    expect([run.outcome, stepCount()]).toEqual(['completed', 1]);
    expect(peakOf(forces.vertical)).toBeLessThan(5);
  });
});

describe('under random edits', () => {
  const chance = new Chance();
  const PIECES = ['hill', 'turn', 'straight', 'loop', 'pitchUp'];
  const EDITS = {
    smooth,
    split: splitSelection,
    cut: () => actions.copyableSections().length > 0 && actions.cutSelection(),
    delete: actions.deleteSelection,
    duplicate: actions.duplicateSelection,
    mirror: actions.mirrorSelection,
    reorder: () => actions.nudgeSelection(chance.pick(['earlier', 'later'])),
    add: () => addPiece(chance.pick(PIECES)),
    replace: () => replaceSelection(chance.pick(PIECES)),
    field: () => changeSectionField(chance),
    raise() {
      const [{ id, points }] = selectedSections();
      const index = points && chance.pick([0, points.length - 1]);
      if (points) edit('Up', movingPoint(id, index, 1, points[index][1] + 1));
    },
  };
  const EDIT_COUNT = Number(process.env.CAMELBACK_EDITS ?? 6);

  test.each([
    ['Slingshot', () => stored('slingshot')],
    ['Whirligig', () => stored('whirligig')],
    ['an imported lap', () => imported],
    ['a lap that was exported from its middle', () => importedLap(built, 200)],
  ])('%s stays closed, or Undo is offered and closes it', async (_, designOf) => {
    await open(designOf());
    await on(-1, splitSelection);
    expect(trackOf(currentDesign()).bones.isClosed).toBe(true);
    const made = [];
    for (let count = 0; count < EDIT_COUNT; count++) {
      const [name, place] = [chance.pick(Object.keys(EDITS)), Math.floor(chance.between(0, sections().length))];
      const [before, stepsBefore] = [currentDesign(), stepCount()];
      made.push(`${name} ${place}`);
      await on(place, EDITS[name]);
      const story = made.join(', ');
      expect(stepCount() - stepsBefore, story).toBeLessThanOrEqual(1);
      expect(Boolean(openedNotice()), story).toBe(!isClosed());
      expect(JSON.stringify(useNotices.getState().notices), story).not.toContain('internal error');
      if (isClosed()) continue;
      openedNotice().action.run();
      await host.idle();
      expect(currentDesign(), story).toBe(before);
    }
  });
});
