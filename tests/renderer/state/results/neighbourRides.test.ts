import { beforeEach, expect, test } from 'vitest';
import { changeSection, changeSettings, sectionsOf } from '../../../../shared/design/edits/edits';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';
import { together } from '../../../support/neighbours';

let asked = [];
const host = inProcessHost((name) => asked.push(name));
stubBareWindow(host);

// The stores read the window as they load.
const { chooseCoaster, edit, loadDesign, undo } = await import('../../../../renderer/state/document/documentStore');
const { neighbours, startFollowingNeighbours, useNeighbourRides } = await import(
  '../../../../renderer/state/results/neighbourRides'
);
const { chooseRow, startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
startFollowingDesign();
startFollowingNeighbours();

function line(lengthM, xM = 0, offsetS = undefined) {
  const design = designOf([straight(lengthM)], { start: { xM, speedMps: 10 } });
  return offsetS ? changeSettings(design, 'operation', { dispatch: { group: 1, offsetS } }) : design;
}
const PARK = together({ Red: line(40, 0, 1), Blue: line(50, 30, 3.5), Green: line(60, 60), Empty: designOf([]) });

const listed = () => neighbours().map(({ name, view, dispatchS }) => [name, Math.round(view.bones.lengthM), dispatchS]);
const ridesAsked = () => asked.filter((name) => name === 'neighbourRide').length;

async function after(act) {
  asked = [];
  act();
  await host.idle();
}

const lengthen = () => edit('Edit', (design) => changeSection(design, sectionsOf(design)[0].id, { lengthM: 45 }));

beforeEach(() => after(() => loadDesign(PARK, null)));

test('each other coaster is ridden once, and those with track are listed on the chosen one’s clock', () => {
  expect(listed()).toEqual([
    ['Blue', 50, 2.5],
    ['Green', 60, 0],
  ]);
  expect([ridesAsked(), useNeighbourRides.getState().isComputing]).toEqual([3, false]);
});

test('an edit of one coaster leaves the others’ rides as they are, even if it copies the whole design', async () => {
  const before = neighbours();
  await after(lengthen);
  expect(neighbours()).toBe(before);
  expect(ridesAsked()).toBe(0);
  await after(() => edit('Copy', (design) => ({ ...structuredClone(design), name: 'Copy' })));
  expect(neighbours()[0].view).toBe(before[0].view);
  expect(ridesAsked()).toBe(0);
});

test('choosing another coaster rides only that one, and no coaster is missing in between', async () => {
  await after(lengthen);
  const counts = [];
  const stop = useNeighbourRides.subscribe(() => counts.push(neighbours().length));
  await after(() => chooseCoaster('c2'));
  stop();
  expect(listed()).toEqual([
    ['Red', 45, -2.5],
    ['Green', 60, 0],
  ]);
  expect([asked, new Set(counts)]).toEqual([['ride'], new Set([2])]);
  await after(undo);
  const lengthsM = [useRide.getState(), ...neighbours()].map(({ view }) => Math.round(view.bones.lengthM));
  expect(lengthsM.sort()).toEqual([40, 50, 60]);
});

test('a coaster that was charted for one row is ridden again for its middle one', async () => {
  const middle = useRide.getState().view.row;
  await after(() => chooseRow(1));
  await after(() => chooseCoaster('c2'));
  expect(neighbours()[0].view.row).toBe(middle);
});

test('nothing is kept from the design before, and a lone coaster asks for no more', async () => {
  await after(() => loadDesign(line(20), null));
  expect([listed(), ridesAsked()]).toEqual([[], 0]);
  await after(() => loadDesign(together({ Red: line(20), Blue: line(25, 30) }), null));
  expect(listed()).toEqual([['Blue', 25, 0]]);
});
