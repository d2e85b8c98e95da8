import fc from 'fast-check';
import { expect, test } from 'vitest';
import { delayed } from '../../../../shared/analysis/limits/breach';
import { limitChecksFor } from '../../../../shared/analysis/limits/checkLimits';
import { RESTRAINTS } from '../../../../shared/analysis/limits/riderLimits';
import { perAxis } from '../../../../shared/dynamics/forces/seatForces';
import { polyline } from '../../../support/pulses';

const RATE_HZ = 60;

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);

/** Levels that are ramped to and held, near enough to the limits that some pass them. */
const levels = (leastG, mostG) =>
  fc.array(fc.record({ g: between(leastG, mostG), rampS: between(0.05, 1), holdS: between(0.05, 3.5) }), {
    maxLength: 3,
  });

function traceOf(steps, restG) {
  const corners = steps.flatMap(({ g, rampS, holdS }) => [
    [rampS, g],
    [holdS, g],
  ]);
  return polyline(restG, corners, RATE_HZ, 14);
}

const closeTo = (breach) => {
  const [startS, endS, worstS, durationS, value, limit] = [
    'startS',
    'endS',
    'worstS',
    'durationS',
    'value',
    'limit',
  ].map((key) => expect.closeTo(breach[key], 6));
  return { ...breach, startS, endS, worstS, durationS, value, limit };
};

test('a seat passes the same limits in its car’s windows as in its whole ride', () => {
  const rulesSeen = new Set();
  const samples = { all: 0, inWindows: 0 };
  const isExact = fc.property(
    fc.record({ vertical: levels(-1.5, 6.5), lateral: levels(-2.5, 2.5), longitudinal: levels(-2, 2) }),
    between(0, 0.3),
    fc.constantFrom(...Object.keys(RESTRAINTS)),
    (steps, spreadG, restraint) => {
      const middle = perAxis(steps, (each) => traceOf(each, each === steps.vertical ? 1 : 0));
      const offBy = (share) => perAxis(middle, (values) => values.map((g, index) => g + share(index) * spreadG));
      const seats = [() => -1, () => 1, (index) => Math.sin(index / 7)].map(offBy);
      for (const { windowsIn, run } of limitChecksFor(RATE_HZ, restraint)) {
        const windows = windowsIn({ least: seats[0], most: seats[1] });
        samples.all += middle.vertical.length;
        for (const { first, last } of windows) samples.inWindows += last - first + 1;
        for (const seat of seats) {
          const found = windows.flatMap(({ first, last }) =>
            run(perAxis(seat, (values) => values.subarray(first, last + 1))).map((each) =>
              delayed(each, first / RATE_HZ),
            ),
          );
          expect(found).toEqual(run(seat).map(closeTo));
          for (const { rule } of found) rulesSeen.add(rule);
        }
      }
    },
  );
  fc.assert(isExact, { seed: 5, numRuns: 400, endOnFailure: true });
  expect([...rulesSeen].sort()).toEqual(['after-airtime', 'combined', 'duration', 'impact', 'onset', 'reversal']);
  expect(samples.inWindows / samples.all).toBeLessThan(0.1);
});
