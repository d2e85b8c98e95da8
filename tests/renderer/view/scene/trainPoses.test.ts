import { extent, pairs, range } from 'd3-array';
import { expect, it } from 'vitest';
import { trainPosesAt } from '../../../../renderer/view/scene/train/trainPoses';
import { wrap } from '../../../../shared/core/math/scalar';
import { trainLengthM } from '../../../../shared/dynamics/train/train';
import { stored } from '../../../support/park';
import { viewOf } from '../../../support/views';

const view = viewOf(stored('long-horizon'), { operation: { trains: 2, dwellS: 30 }, checks: 'none' });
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
