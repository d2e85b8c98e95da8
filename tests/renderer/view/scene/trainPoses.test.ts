import { extent, pairs, range } from 'd3-array';
import { expect, it } from 'vitest';
import { trainPosesAt } from '../../../../renderer/view/scene/train/trainPoses';
import { rideViewOf } from '../../../../shared/analysis/views/rideView';
import { wrap } from '../../../../shared/core/math/scalar';
import { carriageShareAt } from '../../../../shared/dynamics/network/trackMoves';
import { trainLengthM } from '../../../../shared/dynamics/train/train';
import { ride } from '../../../support/designs';
import { dropRide } from '../../../support/movingRides';
import { stored } from '../../../support/park';
import { viewOf } from '../../../support/views';

/** As it is drawn beside another coaster. */
const viewInPark = (design, options) =>
  rideViewOf(design.tracks[0], ride(design, { ...options, checks: 'none' }), false);

const TWO_TRAINS = { operation: { trains: 2, dwellS: 30 } };
const view = viewInPark(stored('long-horizon'), TWO_TRAINS);
const { durationS, lengthM, maxSpeedMps } = view.summary;
const frontsAt = (timeS) => trainPosesAt(view, timeS).map(({ frontM }) => frontM);

it('has trains stand where they start until they are dispatched', () => {
  expect(trainPosesAt(view, -3)).toEqual(frontsAt(0).map((frontM) => ({ frontM, speedMps: 0, sway: undefined })));
});

it('brings a train that is still out when the run ends smoothly to its place behind the station', () => {
  const [[, startM], [homeM, outM], [, restM]] = [0, durationS, 3 * durationS].map(frontsAt);
  expect(wrap(startM - outM, lengthM)).toBeGreaterThan(100);
  expect(wrap(restM - startM + 1, lengthM)).toBeCloseTo(1, 2);
  expect(wrap(homeM - restM, lengthM)).toBeGreaterThan(trainLengthM(view.train));

  const placesM = range(durationS - 1, 3 * durationS, 0.1).map((timeS) => frontsAt(timeS)[1]);
  const speedsMps = pairs(placesM, (fromM, toM) => (toM - fromM) / 0.1);
  const [leastMps, mostMps] = extent(speedsMps);
  expect(leastMps).toBeGreaterThan(-1e-6);
  expect(mostMps).toBeLessThan(maxSpeedMps + 0.1);
  // No change of speed is as sharp as 1.5 g.
  expect(Math.max(...pairs(speedsMps, (from, to) => Math.abs(to - from)))).toBeLessThan(1.5);
});

it('takes a train that is still out over its moving track and home, and sends that track back', () => {
  const design = structuredClone(dropRide({ trains: 2 }));
  design.tracks[0].sections.find(({ kind }) => kind === 'dropTrack').pauseS = 60;
  const dropping = viewInPark(design, { operation: { trains: 2, dwellS: 150 } });
  const lastStep = dropping.frontM.length - 1;
  const fall = dropping.moves.carriages.find(({ train }) => train === 1);
  expect(fall.startStep).toBeGreaterThan(lastStep);
  expect(trainPosesAt(dropping, (fall.startStep + 30) / 60)[1].carried.share).toBeGreaterThan(0);

  const [[, start], [, rest]] = [0, 3600].map((timeS) => trainPosesAt(dropping, timeS));
  expect(rest.speedMps).toBe(0);
  expect(rest.frontM).toBeCloseTo(start.frontM, 1);
  expect(carriageShareAt(dropping.moves, 0, dropping.otherFrontsM[0].length)).toBe(0);
});

it('runs a lone coaster no further than its ride', () => {
  const { frontM, otherFrontsM } = viewOf(stored('long-horizon'), { ...TWO_TRAINS, checks: 'none' });
  expect(otherFrontsM[0]).toEqual(view.otherFrontsM[0].slice(0, frontM.length));
  expect(view.otherFrontsM[0].length).toBeGreaterThan(frontM.length);
});
