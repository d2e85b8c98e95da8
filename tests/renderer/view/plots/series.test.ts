import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axisOf } from '../../../../renderer/view/plots/chartAxis';
import { downsample } from '../../../../renderer/view/plots/downsample';
import { frozenSeries, rideSeries, valuesAt } from '../../../../renderer/view/plots/series';
import { plotsOf, valueTicks } from '../../../../renderer/view/plots/valueScales';
import { Units } from '../../../../shared/core';
import { designOf, G, POINT_MASS, section, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { viewOf } from '../../../support/views';

const flatTurn = (speedMps) => {
  const turn = section('turn', { turnDeg: 180, radiusM: 12, bankDeg: 0, transitionM: 10 });
  return viewOf(designOf([straight(20), turn, straight(20)], { train: POINT_MASS, start: { speedMps, yM: 5 } }));
};
const LATERAL = { channels: ['lateral'], isFiltered: false };

test('a window of a column keeps its own extremes, and reaches both of its edges', () => {
  const columns = fc.array(fc.integer(), { minLength: 1200, maxLength: 1200 });
  const steps = fc.integer({ min: 0, max: 590 });
  const property = fc.property(columns, steps, steps, (column, first, count) => {
    const points = downsample(column, 20, 1, { startS: (first + 0.5) / 60, endS: (first + count + 0.5) / 60 });
    const values = points.map(({ value }) => value);
    const within = column.slice(first, first + count + 2);
    expect([Math.min(...values), Math.max(...values)]).toEqual([Math.min(...within), Math.max(...within)]);
    expect([points[0], points.at(-1)].map(({ timeS }) => Math.round(60 * timeS))).toEqual([first, first + count + 1]);
    expect(points.length).toBeLessThanOrEqual(42);
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
});

test('a frozen run is read at the same place, where each run has its own v²/r', () => {
  const frozen = flatTurn(20);
  const axis = axisOf(flatTurn(10), 'distance', { view: frozen });
  const [series] = frozenSeries({ view: frozen, details: null }, axis.measure, LATERAL);
  expectNear(Math.abs(valuesAt(series, { position: 44, timeS: 4.4 })[0]), 400 / 12 / G, 0.02);
  expect(valuesAt(series, { position: 500, timeS: 50 })).toEqual([]);
});

test('a filtered ramp is drawn on the raw one, and not 0.083 s behind it', () => {
  const view = flatTurn(10);
  view.channels.lateral = view.channels.lateral.map((_, step) => step / 60);
  const [{ values }] = rideSeries(view, axisOf(view, 'time'), { ...LATERAL, isFiltered: true });
  expectNear(values[120], 2, 0.005);
});

test('3.4 g sideways is marked as past a limit while the turn lasts, and 0.85 g is not', () => {
  const { breaches } = flatTurn(20);
  expect(breaches.length).toBeGreaterThan(0);
  // The turn, with its transitions, runs from 20 m to 30 + 12π m.
  for (const { startS, endS } of breaches) {
    expect(startS).toBeGreaterThan(0.9);
    expect(endS).toBeLessThan((30 + 12 * Math.PI) / 20);
  }
  expect(flatTurn(10).breaches).toEqual([]);
});

test('force and roll rate share a zero, and each scale holds its lines', () => {
  const series = [
    { channel: 'vertical', values: [-0.5, 4] },
    { channel: 'rollRate', values: [-200, 90] },
  ];
  const [{ scales }] = plotsOf(['vertical', 'rollRate'], series, [], new Units('metric'));
  const [force, roll] = scales.map(({ domain }) => domain);
  expectNear(force[0] / force[1], roll[0] / roll[1], 1e-9);
  expect(force[1]).toBeGreaterThan(4);
  expect(roll[0]).toBeLessThan(-200);
});

test('the lowest plot still has two ticks', () => {
  expect(valueTicks([0, 47], 18)).toEqual([0, 40]);
  expect(valueTicks([-310, 120], 18)).toEqual([-300, 0]);
  expect(valueTicks([-45, 65], 15)).toEqual([60]);
});
