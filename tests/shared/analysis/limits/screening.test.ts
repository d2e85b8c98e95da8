import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkLimits } from '../../../../shared/analysis/limits/checkLimits';
import { RESTRAINTS } from '../../../../shared/analysis/limits/riderLimits';
import { mayBreach } from '../../../../shared/analysis/limits/screening';
import { perAxis } from '../../../../shared/ride/seatForces';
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

test('a car that the screen clears has no seat that passes a limit', () => {
  const seen = { cleared: 0, breached: 0 };
  const isSound = fc.property(
    fc.record({ vertical: levels(-1.5, 5), lateral: levels(-2, 2), longitudinal: levels(-2, 2) }),
    between(0, 0.3),
    fc.constantFrom(...Object.keys(RESTRAINTS)),
    (steps, spreadG, restraint) => {
      const middle = perAxis(steps, (each) => traceOf(each, each === steps.vertical ? 1 : 0));
      const offBy = (share) => perAxis(middle, (values) => values.map((g, index) => g + share(index) * spreadG));
      const isCleared = !mayBreach({ least: offBy(() => -1), most: offBy(() => 1) }, RATE_HZ, restraint);
      const seats = [() => -1, () => 1, (index) => Math.sin(index / 7)].map(offBy);
      const isBreached = seats.some((seat) => checkLimits(seat, RATE_HZ, restraint).length > 0);
      seen.cleared += Number(isCleared);
      seen.breached += Number(isBreached);
      return !(isCleared && isBreached);
    },
  );
  fc.assert(isSound, { seed: 5, numRuns: 400, endOnFailure: true });
  expect(Math.min(seen.cleared, seen.breached)).toBeGreaterThan(40);
});
