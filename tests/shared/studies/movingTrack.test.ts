// Explore and loose articles, on switches and moving track.
import { Vector3 } from 'three';
import { beforeAll, expect, it } from 'vitest';
import { articleSettingsOf, changeArticleSettings } from '../../../shared/design/edits/articleEdits';
import { DropSite } from '../../../shared/studies/articles/drop';
import { LiveTrains } from '../../../shared/studies/explore/LiveTrains';
import { parkCoastersOf } from '../../../shared/studies/physics/parkCoasters';
import { loadRapier } from '../../../shared/studies/physics/rapier';
import { designOf, G, ride, section, straight } from '../../support/designs';
import { Visit } from '../../support/exploring';
import { expectNear, maxOf, minOf } from '../../support/measure';
import { dropRide } from '../../support/movingRides';
import { branch, TRAIN, turn } from '../../support/networks';

beforeAll(loadRapier);

const lineWith = (...sections) =>
  designOf([straight(10), ...sections, straight(20)], { train: TRAIN, start: { yM: 20, speedMps: 4 } });
const dropping = lineWith(section('dropTrack', { lengthM: 14, fallM: 6, brakingM: 6, pauseS: 0.5 }));

it('a phone that is let go in a free fall floats, until its car brakes under it', () => {
  const report = ride(dropping);
  const settings = articleSettingsOf(changeArticleSettings(dropping, { dragCoefficient: 0 }));
  const { startStep } = report.run.moves.carriages[0];
  const release = { article: settings, step: startStep + 30, row: 1, seat: 1, heldAt: 'lap' };
  const [flight] = new DropSite(report).drop([release], settings);
  // The locks take a tenth of a second to let go.
  expectNear(flight.startSpeedMps, G * 0.45, 1e-6);
  const [{ struck, timeS }] = flight.hits;
  expect(['car', 'rider']).toContain(struck.kind);
  // The fall lasts √(2·6/g), and the braking nearly as long again.
  const fallS = Math.sqrt(12 / G);
  expect(timeS - startStep / 60).toBeGreaterThan(fallS);
  expect(timeS - startStep / 60).toBeLessThan(2 * fallS);
});

it('a walker who stands on a drop track falls with it, and walks off at the bottom', () => {
  const visit = new Visit(dropping, 27.5);
  const heightsM = [];
  while (heightsM.length < 1200 && !(heightsM.at(-1) < 8.09)) heightsM.push(visit.step() && visit.feet().y);
  expectNear(maxOf(heightsM) - minOf(heightsM), 12, 0.02);
  visit.hold({ ahead: 1 }, 1.5);
  expect(visit.feet().z).toBeLessThan(-24.5);
  expectNear(visit.feet().y, 8.08, 0.02);
});

it('a walker crosses a switch onto the way that is set, and stops at its end', () => {
  const visit = new Visit(lineWith(...branch({ visits: 0 }, turn(40, 'left', 20))), 8);
  visit.hold({ ahead: 1, isRunning: true }, 4);
  expectNear(visit.feet().z, -30, 0.1);
  expectNear(visit.feet().x, 0, 0.7);
  expect(visit.status.underfoot.distanceM).toBeGreaterThan(50);
});

it('live trains go round and round over a drop track, with no jump', () => {
  const trains = new LiveTrains(parkCoastersOf(ride(dropRide({ trains: 2 }), { checks: 'none' })));
  const places = [new Vector3(), new Vector3()];
  let [longestM, drops] = [0, 0];
  for (let step = 0; step < 60 * 400; step++, trains.advance()) {
    for (const [train, before] of places.entries()) {
      const { position } = trains.poseOf(train, 0);
      if (step > 0) longestM = Math.max(longestM, position.distanceTo(before));
      before.copy(position);
      if (trains.now[train].carried && !trains.next[train].carried) drops++;
    }
  }
  expect(drops).toBeGreaterThanOrEqual(4);
  expect(longestM).toBeLessThan(9 / 60);
});
