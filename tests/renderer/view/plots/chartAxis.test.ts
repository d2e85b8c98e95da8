import { describe, expect, test } from 'vitest';
import { axisOf, positionAt, positionsOf, timeAt } from '../../../../renderer/view/plots/chartAxis';
import { designOf, G, LOSSLESS, POINT_MASS, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { viewOf } from '../../../support/views';

const level = (lengthM, train = POINT_MASS) =>
  viewOf(designOf([straight(lengthM)], { train, start: { speedMps: 10 } }));

test('at a steady 10 m/s, 15 m further along the axis is 1.5 s later', () => {
  const { measure, positions } = axisOf(level(40), 'distance');
  expect(measure).toBe('distance');
  expectNear(positionAt(positions, 1.5) - positions[0], 15, 1e-6);
  expectNear(timeAt(positions, positions[0] + 12.34), 1.234, 1e-6);
});

test('the back row reaches a place later than the front, by the length between them over the speed', () => {
  const view = level(60, { ...LOSSLESS, cars: 5, rowsPerCar: 1, carLengthM: 2.5 });
  const [frontS, backS] = [1, 5].map((row) => timeAt(positionsOf(view, 'distance', row), 30));
  expectNear(backS - frontS, (4 * 2.5) / 10, 1e-6);
});

test('the axis takes in a longer run that is compared', () => {
  const [short, long] = [axisOf(level(40), 'time'), axisOf(level(40), 'time', { view: level(70) })];
  expectNear(long.whole.to - short.whole.to, 3, 0.02);
});

describe('a train that coasts up a 30° slope at 10 m/s and rolls back', () => {
  const start = { speedMps: 10, pitchDeg: 30, yM: 5 };
  const view = viewOf(designOf([straight(40)], { train: POINT_MASS, start }));
  const turnS = 10 / (G / 2);

  test('is charted against distance travelled, which carries on from v²/2a', () => {
    const { measure, positions } = axisOf(view, 'distance');
    expect(measure).toBe('travelled');
    expectNear(positionAt(positions, turnS), 100 / G, 0.01);
    expectNear(timeAt(positions, 100 / G + G / 4), turnS + 1, 0.01);
  });

  test('puts a run that it is compared with on the same measure', () => {
    expect(axisOf(level(40), 'distance', { view }).measure).toBe('travelled');
  });
});

test('a wait at one place maps to a finite time', () => {
  const positions = Float64Array.of(0, 0, 1, 1, 1, 2, 2);
  expect([-1, 0, 1, 1.5, 2, 9].map((position) => 60 * timeAt(positions, position))).toEqual([0, 0, 4, 4.5, 6, 6]);
});
