import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { seatRideOf } from '../../../../shared/analysis/report/report';
import { CarPose } from '../../../../shared/dynamics/forces/CarPose';
import { createBody } from '../../../../shared/dynamics/train/carBodies';
import { toggledSeat } from '../../../../shared/dynamics/train/riders';
import { trainMassKg } from '../../../../shared/dynamics/train/train';
import { writeReportCsv } from '../../../../shared/report/reportCsv';
import { designOf, device, LOSSLESS, ride, rulesOf, section, station, straight } from '../../../support/designs';
import { between, expectNear, maxOf, minOf, peakOf, periodOf } from '../../../support/measure';
import { mismatchWithPath } from '../../../support/paths';

const CAR = {
  ...LOSSLESS,
  cars: 1,
  carLengthM: 2.6,
  rowsPerCar: 2,
  seatsPerRow: 2,
  carMassKg: 600,
  loadPercent: 100,
  heartlineM: 1.2,
};
const spinning = (values, train = {}) => ({
  ...CAR,
  ...train,
  body: createBody('spinning', { tubPercent: 50, ...values }),
});
const flatTurn = (turnDeg, radiusM, transitionM = 10) => section('turn', { turnDeg, radiusM, bankDeg: 0, transitionM });
const eachStep = (report, read) => {
  const pose = new CarPose(report.track.bones, report.run, report.train);
  return Array.from(report.run.frontM, (_, step) => read(pose.moveTo(0, step)));
};

describe('an undamped, balanced car', () => {
  it('keeps its heading through a turn', () => {
    const train = spinning({ offCentreM: 0, dampingNms: 0 });
    const report = ride(designOf([straight(10), flatTurn(180, 15), straight(10)], { train }), { speedMps: 10 });
    const forwards = eachStep(report, ({ frame }) => frame.axis(new Vector3(0, 0, 1)));
    expect(maxOf(forwards.map((forward) => forward.angleTo(forwards[0])))).toBeLessThan(0.001);
    expectNear(report.run.cars[0].places.spin.at(-1), Math.PI, 0.001);
  });

  it('keeps the angular momentum that it is released with, over hills and banking', () => {
    const train = spinning({ offCentreM: 0, dampingNms: 0 }, { loadPercent: 0 });
    const turn = { ...flatTurn(180, 20), devices: [device('spinRelease', { fromM: 25 })] };
    const beyond = [section('hill', { heightM: 5 }), section('turn', { turnDeg: 120, bankDeg: 50, side: 'left' })];
    const report = ride(designOf([straight(10, device('spinLock')), turn, ...beyond], { train }), { speedMps: 14 });
    const spinsRadPerS = between(
      report,
      eachStep(report, ({ frame }) => frame.rate.y),
      50,
    );
    expectNear(spinsRadPerS[0], -14 / 20, 0.001);
    expect(maxOf(spinsRadPerS) - minOf(spinsRadPerS)).toBeLessThan(1e-9);
  });
});

describe('an off-centre car', () => {
  // The tub is a disc that reaches the front riders' feet.
  const radiusSquaredM2 = 0.56 ** 2 + 1.15 ** 2;
  const riderKgM2 = 75 * (0.28 ** 2 + 0.65 ** 2);

  it.each([
    ['by its own mass', 0.2, { loadPercent: 0 }, 300 * (radiusSquaredM2 / 2 + 0.2 ** 2), 300 * 0.2],
    [
      'by its riders',
      0,
      {
        emptySeats: [
          [1, 1],
          [1, 2],
        ],
      },
      150 * radiusSquaredM2 + 2 * riderKgM2,
      150 * 0.65,
    ],
  ])('%s swings in a steady turn as a pendulum does', (_, offCentreM, load, inertiaKgM2, momentKgM) => {
    // Damping first takes the swing down to a small one, and changes its period by less than 0.3%.
    const train = spinning({ offCentreM, dampingNms: 45 }, load);
    const report = ride(
      designOf([straight(10), section('curve', { lengthM: 800, turnDeg: 1440, easeInPercent: 5, easeOutPercent: 0 })], {
        train,
      }),
      { speedMps: 15 },
    );
    const turnRadPerM = (8 * Math.PI) / 780;
    const swingsRad = between(report, report.run.cars[0].places.spin, 500);
    const periodS = 2 * Math.PI * Math.sqrt(inertiaKgM2 / (momentKgM * 15 ** 2 * turnRadPerM));
    expectNear(periodOf(between(report, report.run.cars[0].rates.spin, 500)), periodS, 0.02 * periodS);
    // Its heavy side hangs outwards, so that the riders face into this right turn.
    expectNear(Math.sin((maxOf(swingsRad) + minOf(swingsRad)) / 2), -1, 0.01);
  });
});

describe('a spinning train', () => {
  const layout = [
    station(),
    section('ramp', { heightM: 12, devices: [device('lift')] }),
    section('drop', { heightM: 6, steepnessDeg: 25 }),
    flatTurn(180, 12),
    section('hill', { heightM: 2, steepnessDeg: 15 }),
    straight(80, device('spinLock')),
  ];
  const train = spinning({}, { cars: 2 });
  const report = ride(designOf(layout, { train }), { row: 1, seat: 2 });
  const [{ places, rates }] = report.run.cars;

  it('gives a seat the force that its own path takes, on its own axes', () => {
    const { forceG, speedMps } = mismatchWithPath(report, new Vector3(-0.28, 1.2, 0.65));
    expect(peakOf(rates.spin)).toBeGreaterThan(1);
    expect(forceG).toBeLessThan(0.02);
    expect(speedMps).toBeLessThan(0.05);
  });

  it('is held in the station, and turned to face forward by a lock', () => {
    expect(peakOf(between(report, places.spin, 0, 20))).toBe(0);
    expectNear(Math.cos(places.spin.at(-1)), 1, 1e-4);
  });

  it('rides as a fixed train does while it is locked, and is more sickening when it is not', () => {
    const fixed = ride(designOf(layout, { train: { ...train, body: undefined } }), { row: 1, seat: 2 });
    const locked = ride(designOf(layout.with(0, straight(20, device('station'), device('spinLock'))), { train }));
    const { forces } = seatRideOf(locked.track, locked.run, locked.train, 1, 2);
    expect(peakOf(forces.lateral.map((forceG, step) => forceG - fixed.forces.lateral[step]))).toBeLessThan(1e-9);
    expect(report.summary.ratings.nausea).toBeGreaterThan(fixed.summary.ratings.nausea + 0.5);
    expect(writeReportCsv(report).split('\n', 1)[0]).toMatch(/,spin_rate_dps,spin_deg\r?$/);
    expect(writeReportCsv(fixed)).not.toContain('spin');
  });

  it('is told when its tubs would touch', () => {
    expect(rulesOf(report)).not.toContain('spin-room');
    expect(rulesOf(ride(designOf([straight(30)], { train: { ...train, seatsPerRow: 4 } })))).toContain('spin-room');
  });

  it('weighs a rider less for each seat that is emptied', () => {
    const lighter = { ...train, ...toggledSeat(train, [3, 1]) };
    expect(lighter.emptySeats).toEqual([[3, 1]]);
    expect(trainMassKg(lighter)).toBe(2 * 600 + 7 * 75);
    expect(trainMassKg({ ...lighter, cars: 1 })).toBe(600 + 4 * 75);
    expect(toggledSeat(lighter, [3, 1]).emptySeats).toBeUndefined();
  });
});
