import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../../../../shared/design/edits/edits';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';
import { together } from '../../../support/neighbours';

const asked = [];
const host = inProcessHost((name) => asked.push(name));
stubBareWindow(host);
vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
afterAll(() => vi.useRealTimers());

// The stores read the window as they load.
const { startReviewingEdits } = await import('../../../../renderer/features/review/autoReview');
const { chooseCoaster, edit, loadDesign } = await import('../../../../renderer/state/document/documentStore');
const { UTILISATION_COLOURS } = await import('../../../../renderer/state/heatMaps');
const { laidSupports } = await import('../../../../renderer/state/results/laidSupports');
const { startFollowingLoads, useLoadsStore, whenLoadsKnown } = await import(
  '../../../../renderer/state/results/loadsStore'
);
const { startFollowingNeighbours } = await import('../../../../renderer/state/results/neighbourRides');
const { startFollowingDesign } = await import('../../../../renderer/state/results/rideStore');
const { sizedSupportsOf } = await import('../../../../renderer/state/results/sizedSupports');
const { loadColoursOf } = await import('../../../../renderer/view/scene/loadColours');
startFollowingDesign();
startFollowingNeighbours();
startReviewingEdits();
startFollowingLoads();

const level = (xM) => designOf([straight(40)], { train: { cars: 2 }, start: { xM, yM: 8, speedMps: 10 } });
const results = () => [...useLoadsStore.getState().known.values()].map(({ result }) => result);
const timesAsked = () => asked.filter((name) => name === 'loads').length;
const sizesOf = (supports) => supports.map(({ beams }) => beams.map(({ size }) => size.name));

async function change(group, values) {
  edit('Change', (design) => changeSettings(design, group, values));
  await host.idle();
}

async function rest() {
  await host.idle();
  vi.advanceTimersByTime(1000);
  await host.idle();
}

beforeEach(async () => {
  loadDesign(level(0), null);
  await rest();
  asked.length = 0;
});

test('a run of edits asks for the loads once, after the review, and a new colour does not ask', async () => {
  const [before] = results();
  for (const cars of [3, 4, 5]) await change('train', { cars });
  expect([timesAsked(), results()[0]]).toEqual([0, before]);
  await rest();
  expect([timesAsked(), asked.at(-1)]).toEqual([1, 'loads']);
  await change('look', { railColour: '#123456' });
  await rest();
  expect(timesAsked()).toBe(1);
});

test('an export waits for the loads of every coaster, and choosing another asks for none', async () => {
  const pair = together({ Red: level(0), Blue: level(30) });
  loadDesign(pair, null);
  await host.idle();
  expect(results()).toEqual([]);
  const waited = whenLoadsKnown(new AbortController().signal).then(() => results().length);
  await rest();
  expect(await waited).toBe(2);
  chooseCoaster(pair.tracks[1].id);
  await rest();
  expect(timesAsked()).toBe(2);
});

test('until new loads come, a support keeps its last size unless it has changed', async () => {
  const [{ loads }] = results();
  const chosen = loads.supports.map(({ beams }) => beams.map(({ size }) => size));
  const laid = () => laidSupports().supports[0];
  expect(sizesOf(laid())).not.toEqual(chosen);
  await change('train', { friction: 0.03 });
  const sized = sizedSupportsOf(laid(), loads);
  expect(sizesOf(sized)).toEqual(chosen);
  expect(sizedSupportsOf(laid(), structuredClone(loads))).toBe(sized);
  await change('start', { yM: 9 });
  expect(sizesOf(sizedSupportsOf(laid(), loads))).toEqual(sizesOf(laid()));
});

test('the heat map is red only past the allowable load, and grey where no load is known', () => {
  const spans = [0, 1, 1.001].map((utilisation, at) => ({ startM: 10 * at, endM: 10 * at + 10, utilisation }));
  const { trackColourAt, beamColourOf } = loadColoursOf({ lengthM: 40, loads: { track: spans, supports: [] } });
  const { ramp, overloaded } = UTILISATION_COLOURS;
  const colours = [5, 15, 25, 35].map((atM) => `#${trackColourAt(atM / 40).getHexString()}`);
  expect(colours).toEqual([ramp[0], ramp.at(-1), overloaded, '#565b66']);
  expect(beamColourOf(laidSupports().supports[0][0], 0)).toBe('rgb(86,91,102)');
});
