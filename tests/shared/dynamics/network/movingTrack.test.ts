import { describe, expect, it } from 'vitest';
import { effortsOf, energyBudgetOf } from '../../../../shared/dynamics/forces/energyBudget';
import { traceRow } from '../../../../shared/dynamics/forces/seatForces';
import { designOf, G, ride, rulesOf, section, station, straight } from '../../../support/designs';
import { changesOf, expectNear, maxOf, minOf } from '../../../support/measure';

const TRAIN = { cars: 3, carLengthM: 3, rowsPerCar: 2, seatsPerRow: 2, heartlineM: 1.1, friction: 0.003, dragPerM: 0 };

function carried(moving, after = [straight(30)], options = {}) {
  const report = ride(
    designOf([station(), straight(5), moving, ...after], { train: TRAIN, start: { yM: 40 } }),
    options,
  );
  const [{ startStep, endStep }] = report.run.moves.carriages;
  return { ...report, startStep, endStep, during: (column) => column.subarray(startStep, endStep + 1) };
}

describe('a drop track', () => {
  const [fallM, brakingM] = [5, 6];
  const report = carried(section('dropTrack', { fallM, brakingM }));
  const { trace, forces, run, during } = report;
  const fallSteps = Math.floor(60 * Math.sqrt((2 * fallM) / G));

  it('reads 0 g from 0.1 s after its release, with the train at rest on its rails', () => {
    const falling = during(forces.vertical).subarray(7, fallSteps + 1);
    expect(maxOf(falling.map(Math.abs))).toBeLessThan(1e-9);
    expect(maxOf(during(run.speedMps).map(Math.abs))).toBe(0);
  });

  it('reaches √(2gh), and stops after its braking', () => {
    const heightsM = during(trace.yM);
    for (let step = 8; heightsM[0] - heightsM[step + 1] < fallM; step++) {
      const speedMps = 30 * (heightsM[step - 1] - heightsM[step + 1]);
      expectNear(speedMps, Math.sqrt(2 * G * (heightsM[0] - heightsM[step])), 0.05);
    }
    expect(60 * -minOf(changesOf(heightsM))).toBeGreaterThan(Math.sqrt(2 * G * fallM));
    expectNear(heightsM[0] - heightsM.at(-1), fallM + brakingM, 1e-6);
  });

  it('gives a force that is the second derivative of its height', () => {
    const [heightsM, feltG] = [during(trace.yM), during(forces.vertical)];
    for (let step = 1; step < heightsM.length - 2; step++) {
      const upMps2 = 3600 * (heightsM[step + 1] - 2 * heightsM[step] + heightsM[step - 1]);
      expectNear(feltG[step], 1 + upMps2 / G, 0.04);
    }
  });

  it('is held to the rider limits', () => {
    expect(rulesOf(report)).toEqual([]);
    expect(rulesOf(carried(section('dropTrack', { fallM: 20, brakingM: 4 })))).toContain('duration');
  });

  it('will not move a train that does not fit on it', () => {
    const short = ride(
      designOf([station(), section('dropTrack', { lengthM: 8 }), straight(20)], { train: TRAIN, start: { yM: 40 } }),
    );
    expect(short.summary.findings).toContainEqual(expect.objectContaining({ rule: 'off-route', value: 8, limit: 9 }));
  });
});

describe('a turntable', () => {
  const [turnDeg, durationS] = [360, 6];
  const { track, run, train, startStep, endStep } = carried(section('turntable', { turnDeg, durationS }));

  it('gives ω²r at each seat, towards its hub', () => {
    // Half way through a least-jerk turn, the rate is 15/8 of its mean and is not changing.
    const middle = (startStep + endStep) / 2;
    const omega = ((15 / 8) * 2 * Math.PI) / durationS;
    for (let row = 1; row <= 6; row++) {
      for (const seat of [1, 2]) {
        const { forces } = traceRow(track.bones, run, train, row, seat);
        const [aheadM, leftM] = [(3.5 - row) * 1.5, seat === 1 ? 0.28 : -0.28];
        // The train stands within 5 cm of its mark.
        expectNear(forces.longitudinal[middle], (-omega * omega * aheadM) / G, 0.02);
        expectNear(forces.lateral[middle], (-omega * omega * leftM) / G, 1e-6);
        expectNear(forces.vertical[middle], 1, 1e-9);
      }
    }
  });

  it('sends the train on backwards if it leaves by the end that it came in at', () => {
    const { run, trace } = carried(section('turntable', { turnDeg: 180, leavesBy: 'nearEnd' }));
    expect(run.speedMps.at(-1)).toBeLessThan(-2);
    // Still northwards, along −z.
    expect(trace.zM.at(-1)).toBeLessThan(-65);
    expectNear(trace.xM.at(-1), 0, 1e-6);
  });
});

describe('a tilt track', () => {
  const report = carried(section('tiltTrack'), [straight(25)]);

  it('hangs its riders face down, and then lets them fall', () => {
    const { forces, run, endStep } = report;
    expectNear(forces.longitudinal[endStep + 30], -1, 1e-6);
    expectNear(forces.vertical[endStep + 30], 0, 1e-6);
    // The front car starts 3 m past the middle, and so falls 7 m on the tilt track and 25 m after it.
    expectNear(run.speedMps.at(-1), Math.sqrt(2 * G * 32), 0.3);
  });

  it('never makes a seat jump, as the train passes from one leg of its route to the next', () => {
    const { xM, yM, zM } = report.trace;
    const stridesM = xM
      .subarray(1)
      .map((x, step) => Math.hypot(x - xM[step], yM[step + 1] - yM[step], zM[step + 1] - zM[step]));
    for (const [step, strideM] of stridesM.entries())
      expect(strideM).toBeLessThan(report.run.speedMps[step + 1] / 60 + 0.02);
  });
});

describe('an elevator', () => {
  const [liftM, durationS] = [20, 8];
  const { forces, during, course, train, run, startStep, endStep } = carried(section('elevator', { liftM, durationS }));

  it('presses riders down by the peak of a least-jerk move, 10h/(√3·T²), and lightens them as much', () => {
    const peakG = (10 * liftM) / (Math.sqrt(3) * durationS ** 2) / G;
    expectNear(maxOf(during(forces.vertical)), 1 + peakG, 1e-4);
    expectNear(minOf(during(forces.vertical)), 1 - peakG, 1e-4);
  });

  it('supplies mgh, and the energy adds up throughout', () => {
    const { kineticJ, potentialJ, lostJ, suppliedJ } = energyBudgetOf(
      course.incline,
      train,
      run,
      effortsOf(course.incline, train, run),
    );
    const workJ = potentialJ[endStep] - potentialJ[startStep];
    expectNear(suppliedJ[endStep] - suppliedJ[startStep], workJ, 1e-3 * workJ);
    const totalsJ = kineticJ.map((each, step) => each + potentialJ[step] + lostJ[step] - suppliedJ[step]);
    expect(maxOf(totalsJ) - minOf(totalsJ)).toBeLessThan(2e-3 * workJ);
  });
});
