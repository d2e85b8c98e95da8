import { expect, test } from 'vitest';
import { greatestWheelLoadN, wheelLoadsOf } from '../../../../shared/dynamics/forces/wheelLoads';
import { designOf, G, LOSSLESS, ride, section, straight } from '../../../support/designs';
import { stored } from '../../../support/park';

const HALF_GAUGE_M = 0.55;
const CAR = { ...LOSSLESS, cars: 1, carMassKg: 1000, rowsPerCar: 1, seatsPerRow: 2 };

const wheelsOf = ({ track, run, train }, car = 0) => wheelLoadsOf(track.bones, run, train, car, HALF_GAUGE_M);
const upN = ({ running, upstop }, step) => running[step] - upstop[step];

test.each([1.2, -1.2])(
  'a flat turn loads the outer side wheels by mv²/r, and tips a car with a heartline of %d m',
  (heartlineM) => {
    const turn = section('turn', { turnDeg: 180, radiusM: 30, bankDeg: 0 });
    const report = ride(designOf([turn], { train: { ...CAR, heartlineM }, start: { yM: 10 } }), { speedMps: 15 });
    const step = report.run.frontM.length >> 1;
    const { left, right } = wheelsOf(report);
    const sidewaysMps2 = 15 ** 2 / 30;
    // It turns right, so it is flung to the left. The wheels outside the right rail hold it back.
    expect(right.side[step] / (1150 * sidewaysMps2)).toBeCloseTo(1, 2);
    expect(left.side[step]).toBe(0);
    expect((upN(left, step) + upN(right, step)) / (1150 * G)).toBeCloseTo(1, 2);
    const tippingNm = sidewaysMps2 * (1000 * (heartlineM / 2) + 150 * heartlineM);
    expect(((upN(left, step) - upN(right, step)) * HALF_GAUGE_M) / tippingNm).toBeCloseTo(1, 2);
  },
);

test('a car at rest on level track puts half its weight on each bogie', () => {
  const { track, run, train } = ride(designOf([straight(40)], { train: CAR }), { speedMps: 5 });
  expect(greatestWheelLoadN(track.bones, run, train, HALF_GAUGE_M)).toBeCloseTo((1150 * G) / 2, 1);
});

test('all through a ride, the wheels add up to the car’s mass times its force, and up-stops take the airtime', () => {
  const report = ride(stored('long-horizon'), { train: { heartlineM: 0, rowsPerCar: 1 }, row: 3 });
  const { left, right } = wheelsOf(report, 2);
  const weightN = G * (report.train.carMassKg + 75 * report.train.seatsPerRow);
  const { vertical, lateral } = report.trace.forces;
  const errorsG = Array.from(vertical, (g, step) => [
    Math.abs((upN(left, step) + upN(right, step)) / weightN - g),
    Math.abs((left.side[step] + right.side[step]) / weightN - Math.abs(lateral[step])),
  ]);
  expect(Math.max(...errorsG.flat())).toBeLessThan(0.001);
  const airborne = vertical.indexOf(Math.min(...vertical));
  expect(left.upstop[airborne] + right.upstop[airborne]).toBeGreaterThan(0);
});
