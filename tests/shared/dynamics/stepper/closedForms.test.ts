import { describe, it } from 'vitest';
import { designOf, G, POINT_MASS, ride, section, straight } from '../../../support/designs';
import {
  between,
  differences,
  expectNear,
  passing,
  peakOf,
  speedPassing,
  stepReaching,
} from '../../../support/measure';
import { coast, planarTrack } from '../../../support/planarTrack';

const secondsTo = (report, distanceM) => stepReaching(report.run.frontM, distanceM) / 60;

function expectTop(report, { arcM, speedMps, heightM, aheadM, timeS, verticalG }) {
  expectNear(speedPassing(report, arcM), speedMps, 0.002);
  expectNear(passing(report, report.trace.yM, arcM), heightM, 0.002);
  expectNear(passing(report, report.trace.zM, arcM), aheadM, 0.002);
  expectNear(passing(report, report.forces.vertical, arcM), verticalG, 0.002);
  expectNear(secondsTo(report, arcM), timeS, 0.0005);
}

describe('loops', () => {
  const circle = (radiusM) => planarTrack(2 * Math.PI * radiusM, () => 1 / radiusM);

  it('a circle entered from 2.5 radii up gives 6 g at the bottom, 3 g at the side and none at the top', () => {
    const report = coast(circle(10), Math.sqrt(2 * G * 25));
    expectNear(report.forces.vertical[0], 6, 1e-9);
    expectNear(passing(report, report.forces.vertical, 5 * Math.PI), 3, 0.002);
    expectTop(report, { arcM: 10 * Math.PI, speedMps: 9.9029, heightM: 20, aheadM: 0, timeS: 2.0387, verticalG: 0 });
  });

  it.each([
    [6, 20],
    [15, 35],
  ])('the bottom of a circle of radius %d m is 6 g more than the top', (radiusM, speedMps) => {
    const report = coast(circle(radiusM), speedMps);
    expectNear(report.forces.vertical[0] - passing(report, report.forces.vertical, Math.PI * radiusM), 6, 0.003);
  });

  it('a constant-force loop holds its 4 g', () => {
    const speedAt = (pitchRad) => (25 * 3) / (4 - Math.cos(pitchRad));
    const track = planarTrack(68, (_, pitchRad) => (G * (4 - Math.cos(pitchRad))) / speedAt(pitchRad) ** 2);
    const report = coast(track, 25);
    expectNear(peakOf(report.forces.vertical.map((verticalG) => verticalG - 4)), 0, 0.002);
    expectTop(report, { arcM: 34.1199, speedMps: 15, heightM: 20.3943, aheadM: 12.4072, timeS: 1.6543, verticalG: 4 });
  });

  it('a constant-centripetal loop falls from 4 g to 2 g', () => {
    const speedAt = (pitchRad) => 25 * Math.exp(-(1 - Math.cos(pitchRad)) / 3);
    const track = planarTrack(60, (_, pitchRad) => (3 * G) / speedAt(pitchRad) ** 2);
    const report = coast(track, 25);
    expectNear(report.forces.vertical[0], 4, 1e-9);
    expectTop(report, {
      arcM: 38.18,
      speedMps: 12.8354,
      heightM: 23.4663,
      aheadM: 12.0683,
      timeS: 1.9664,
      verticalG: 2,
    });
  });

  it('a clothoid reaches its top as its integrals say', () => {
    const track = planarTrack(55, (distanceM) => distanceM / 20 ** 2);
    const top = { arcM: 50.1326, speedMps: 11.3399, heightM: 25.3097, aheadM: 18.7487 };
    expectTop(coast(track, 25), { ...top, timeS: 2.6143, verticalG: 0.6435 });
  });

  it('a rider whose chest is nearer the centre feels ω²(R − h)', () => {
    const report = coast(circle(10), 25, { heartlineM: 1.2 });
    const topSpeedSquared = 25 ** 2 - 2 * G * 20;
    expectNear(report.forces.vertical[0], (2.5 ** 2 * 8.8) / G + 1, 1e-9);
    expectNear(passing(report, report.forces.vertical, 10 * Math.PI), ((topSpeedSquared / 100) * 8.8) / G - 1, 0.003);
    // At the side the car slows by 1 g, and the chest by only 0.88 of that.
    expectNear(passing(report, report.forces.longitudinal, 5 * Math.PI), 0.12, 0.002);
  });

  it('a train of several cars trades speed for the mean height of its cars', () => {
    const report = coast(circle(10), 24, { cars: 5, carLengthM: 3 });
    const meanHeightM = (frontM) => {
      const heightsM = [0, 1, 2, 3, 4].map((car) => 10 * (1 - Math.cos((frontM - 3 * car) / 10)));
      return heightsM.reduce((total, heightM) => total + heightM) / 5;
    };
    const expected = report.run.frontM.map((frontM) =>
      Math.sqrt(24 ** 2 - 2 * G * (meanHeightM(frontM) - meanHeightM(12))),
    );
    expectNear(peakOf(differences(report.run.speedMps, expected)), 0, 1e-4);
  });

  it('the end rows take the top of a loop faster than the middle row', () => {
    const topG = (row) => {
      const report = coast(circle(10), 24, { cars: 5, carLengthM: 3 }, row);
      return passing(report, report.forces.vertical, 10 * Math.PI + 3 * (row - 1));
    };
    const meanDepthM = (offsets) => offsets.reduce((total, cars) => total + 10 * (1 - Math.cos(0.3 * cars)), 0) / 5;
    const extraG = (2 * (meanDepthM([0, 1, 2, 3, 4]) - meanDepthM([-2, -1, 0, 1, 2]))) / 10;
    expectNear(topG(1) - topG(3), extraG, 0.003);
    expectNear(topG(5) - topG(3), extraG, 0.003);
  });
});

describe('other curves', () => {
  it.each([5, 20, 35])('a body let go %d m along a cycloid reaches the bottom in π√(r/g)', (arcM) => {
    // On a cycloid of generating radius 10 m, the arc from the bottom is 40 sin(pitch).
    const track = planarTrack(arcM + 2, (_, pitchRad) => 1 / (40 * Math.cos(pitchRad)), -Math.asin(arcM / 40));
    expectNear(secondsTo(coast(track, 0), arcM), 3.172412, 0.0002);
  });

  it('a parabola is weightless at its design speed', () => {
    const levelMps = 20 * Math.cos(Math.PI / 4);
    const track = planarTrack(45, (_, pitchRad) => (-G * Math.cos(pitchRad) ** 3) / levelMps ** 2, Math.PI / 4);
    for (const column of Object.values(coast(track, 20).forces)) expectNear(peakOf(column), 0, 0.001);
  });
});

describe('level track', () => {
  const radiusM = 20 ** 2 / (G * Math.sqrt(3));
  const turn = (values, train = {}) => {
    const sections = [section('turn', { radiusM, turnDeg: 270, transitionM: 10, ...values })];
    return ride(designOf(sections, { train: { ...POINT_MASS, ...train } }), { speedMps: 20 });
  };

  it('a coast loses speed to friction and drag as the closed form says', () => {
    const train = { ...POINT_MASS, frictionModel: 'constant', friction: 0.03, dragPerM: 2e-5 };
    expectNear(speedPassing(ride(designOf([straight(120)], { train }), { speedMps: 20 }), 100), 18.4304, 0.0001);
  });

  it('drag slows an empty train more, in proportion to its mass', () => {
    const train = { ...POINT_MASS, dragPerM: 0.001, carMassKg: 300, seatsPerRow: 4, loadPercent: 0 };
    const report = ride(designOf([straight(120)], { train }), { speedMps: 20 });
    expectNear(speedPassing(report, 100), 20 * Math.exp(-0.002 * 100), 0.0001);
  });

  it('a turn banked at 60° for its speed gives 2 g and nothing sideways', () => {
    const report = turn({ bankDeg: 60 });
    expectNear(passing(report, report.forces.vertical, 50), 2, 1e-6);
    expectNear(peakOf(between(report, report.forces.lateral, 15, 100)), 0, 1e-6);
  });

  it('a flat left turn gives positive lateral g', () => {
    const report = turn({ bankDeg: 0, side: 'left' });
    expectNear(passing(report, report.forces.lateral, 50), Math.sqrt(3), 1e-6);
  });

  it('friction by load follows the whole force on the wheels', () => {
    // With u = v²/gR, du/ds = −(2μ/R)·√(1 + u²), so asinh u falls evenly with distance.
    const report = turn({ bankDeg: 45 }, { friction: 0.02 });
    const asinhAt = (distanceM) => Math.asinh(speedPassing(report, distanceM) ** 2 / (G * radiusM));
    expectNear(asinhAt(20) - asinhAt(100), (2 * 0.02 * 80) / radiusM, 1e-5);
  });

  it.each([
    ['load', Math.cos(Math.PI / 3)],
    ['constant', 1],
  ])('on a 60° slope, %s friction is charged on %d g', (frictionModel, loadG) => {
    const train = { ...POINT_MASS, friction: 0.05, frictionModel };
    const { run } = ride(designOf([straight(50)], { train, start: { pitchDeg: -60 } }));
    expectNear(run.accelerationMps2[30], G * (Math.sin(Math.PI / 3) - 0.05 * loadG), 1e-9);
  });
});
