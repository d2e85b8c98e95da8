import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { designOf, frameOf, G, LOSSLESS, ride, section, straight } from '../../../support/designs';
import { changesOf, expectNear, maxOf, peakOf } from '../../../support/measure';

const TWISTER = [
  straight(15),
  section('loop', { heightM: 24 }),
  section('zeroGRoll', { heightM: 20 }),
  section('turn', { side: 'left', bankDeg: 50, radiusM: 35, transitionM: 35 }),
  section('corkscrew', { heightM: 14 }),
  section('heartlineRoll', { lengthM: 80 }),
  straight(15),
];

/** Each of the rider's axes, on the car's: x to the left, y up and z forward. */
const RIDER_AXES = {
  forward: { vertical: [0, 1, 0], lateral: [1, 0, 0], longitudinal: [0, 0, 1] },
  backward: { vertical: [0, 1, 0], lateral: [-1, 0, 0], longitudinal: [0, 0, -1] },
  flying: { vertical: [0, 0, 1], lateral: [1, 0, 0], longitudinal: [0, -1, 0] },
};

/** Forces from nothing but where the seat is at each step. */
function differentiated({ track, run, train }, setbackM, aheadM) {
  const frames = Array.from(run.frontM, (frontM) => frameOf(track, frontM - setbackM));
  const seats = frames.map((frame) => frame.axis(new Vector3(0, train.heartlineM, aheadM)).add(frame.position));
  const forces = [];
  for (let step = 2; step + 2 < seats.length; step++) {
    const force = seats[step - 2]
      .clone()
      .add(seats[step + 2])
      .addScaledVector(seats[step], -2);
    force.divideScalar((2 / 60) ** 2 * G).add(new Vector3(0, 1, 0));
    forces.push({ step, force, frame: frames[step] });
  }
  return forces;
}

describe('seat forces', () => {
  it.each([
    { seating: 'forward', heartlineM: 1.1, rowsPerCar: 1, row: 1, setbackM: 0, aheadM: 0 },
    { seating: 'forward', heartlineM: 1.6, rowsPerCar: 3, row: 4, setbackM: 3, aheadM: 1 },
    { seating: 'backward', heartlineM: 1.1, rowsPerCar: 2, row: 8, setbackM: 9, aheadM: -0.75 },
    { seating: 'flying', heartlineM: -1.1, rowsPerCar: 2, row: 3, setbackM: 3, aheadM: 0.75 },
  ])('match the second derivative of the seat’s place: $seating, row $row', ({ row, setbackM, aheadM, ...seats }) => {
    const design = designOf(TWISTER, { train: { cars: 4, carLengthM: 3, ...seats }, designedFor: { heartlineM: 1.1 } });
    const report = ride(design, { speedMps: 28, row });
    expect(report.summary.inversions).toBe(4);

    const expected = differentiated(report, setbackM, aheadM);
    for (const [axis, direction] of Object.entries(RIDER_AXES[seats.seating])) {
      const errors = expected.map(
        ({ step, force, frame }) => report.forces[axis][step] - force.dot(frame.axis(new Vector3(...direction))),
      );
      const meanError = errors.reduce((total, error) => total + Math.abs(error), 0) / errors.length;
      expect(meanError, axis).toBeLessThan(0.01);
      expect(peakOf(errors), axis).toBeLessThan(0.15);
    }
  });

  it('a roll to the right has a positive rate that adds up to a whole turn', () => {
    const { trace } = ride(designOf([straight(15), section('heartlineRoll', { lengthM: 120 }), straight(15)]), {
      speedMps: 15,
    });
    expectNear(
      trace.rollRateDps.reduce((total, rateDps) => total + rateDps / 60, 0),
      360,
      3,
    );
  });

  it('on the axis of a roll a rider feels little but gravity', () => {
    const design = designOf([section('heartlineRoll', { lengthM: 60 })], { train: { ...LOSSLESS, cars: 1 } });
    const { vertical, lateral } = ride(design, { speedMps: 15 }).forces;
    const sizes = vertical.map((verticalG, step) => Math.hypot(verticalG, lateral[step]));
    expectNear(peakOf(sizes.map((sizeG) => sizeG - 1)), 0, 0.03);
  });

  it('a row ahead of its car’s middle is not jolted where a roll begins', () => {
    const sections = [straight(20), section('turn', { radiusM: 30, bankDeg: 60, transitionM: 18 }), straight(20)];
    const { forces } = ride(designOf(sections, { train: { rowsPerCar: 2 } }), { speedMps: 23, row: 1 });
    expect(maxOf(changesOf(forces.lateral).map(Math.abs))).toBeLessThan(0.12);
  });
});
