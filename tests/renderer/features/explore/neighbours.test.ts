import { expect, test } from 'vitest';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, section, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';
import { together } from '../../../support/neighbours';

const host = inProcessHost(() => undefined);
stubBareWindow(host);

// The stores read the window as they load.
const { pinSensor } = await import('../../../../renderer/features/explore/pinning');
const { readoutOf } = await import('../../../../renderer/features/explore/readouts');
const { currentDesign, loadDesign } = await import('../../../../renderer/state/document/documentStore');
const { startFollowingNeighbours } = await import('../../../../renderer/state/results/neighbourRides');
const { startFollowingDesign, useRide } = await import('../../../../renderer/state/results/rideStore');
const { currentUnits } = await import('../../../../renderer/state/units');
startFollowingDesign();
startFollowingNeighbours();

const train = { friction: 0, dragPerM: 0, cars: 2 };
const Red = designOf([straight(60)], { train, start: { speedMps: 10 } });
const Blue = designOf([section('straight', { name: 'Sprint', lengthM: 60 })], {
  train,
  start: { xM: 20, speedMps: 20 },
});
const neighbour = { id: 'c2', name: 'Blue' };
loadDesign(together({ Red, Blue }), null);
await host.idle();

test('on another coaster’s track, the display names it and gives its own train’s speed', () => {
  const status = { seat: 'foot', speedMps: 0, heightM: 1, underfoot: { kind: 'track', distanceM: 30, neighbour } };
  const context = { view: useRide.getState().view, design: currentDesign(), units: currentUnits() };
  const { title, figures } = readoutOf(status, context);
  expect([title, figures.Speed]).toEqual(['Blue: Sprint', expect.stringMatching(/^72\skm\/h$/)]);
});

test('a sensor that is pinned to another coaster’s car is that coaster’s', () => {
  const holder = { kind: 'car', train: 1, car: 1 };
  pinSensor({ anchor: { holder, pointM: [0, 1, 0] }, surface: { ...holder, neighbour } });
  expect(currentDesign().instruments.sensors).toMatchObject([{ coasterId: 'c2', car: 2 }]);
  expect(currentDesign().tracks[0].name).toBe('Red');
});
