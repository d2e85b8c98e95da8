// Smooths the time warp of an alignment, whose quick changes of pace could otherwise hide a true difference.

import { runsWhere } from '../../analysis';
import { betweenEntries, clamp, lerp } from '../../core';
import { AXES, type Forces, STEPS_PER_SECOND } from '../../dynamics';

const ROUNDS = 5;
const REACH_STEPS = 2 * STEPS_PER_SECOND;
const SLOPE_REACH_STEPS = 3;
const LONGEST_SHIFT_STEPS = 6;
/** In (g a step)²: a force that changes by less than about 0.3 g a second says little about the time. */
const FLATNESS = 2.5e-5;
const UNCHANGING = { reachSteps: STEPS_PER_SECOND / 4, withinG: 0.01 };

/** Over `reach` entries either side. The window narrows at the ends. */
export function runningMean(values: Float64Array, reach: number): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (const [index, value] of values.entries()) sums[index + 1] = sums[index] + value;
  return values.map((_, index) => {
    const [from, to] = [Math.max(0, index - reach), Math.min(values.length, index + reach + 1)];
    return (sums[to] - sums[from]) / (to - from);
  });
}

/** At each x, the value of the line that best fits the weighted points near it. */
function localLines(xs: Float64Array, ys: Float64Array, weights: Float64Array): Float64Array {
  const near = (term: (index: number) => number): Float64Array =>
    runningMean(
      runningMean(
        weights.map((weight, index) => weight * term(index)),
        REACH_STEPS,
      ),
      REACH_STEPS,
    );
  const [total, x, y] = [near(() => 1), near((index) => xs[index]), near((index) => ys[index])];
  const [xx, xy] = [near((index) => xs[index] ** 2), near((index) => xs[index] * ys[index])];
  return xs.map((at, index) => {
    const [meanX, meanY] = [x[index] / total[index], y[index] / total[index]];
    const spread = xx[index] / total[index] - meanX ** 2;
    return meanY + (spread > 1e-9 ? ((xy[index] / total[index] - meanX * meanY) / spread) * (at - meanX) : 0);
  });
}

export interface Coasting {
  /** The recording's step for each simulated one. */
  steps: Float64Array;
  speedMps: Float64Array;
  simulated: Forces;
}

/**
 * A train that is short of energy by e takes e/v² longer over each moment, and e changes slowly. So against the sum
 * of 1/v², its delay is nearly a straight line. Each round moves every moment towards where the forces agree, by a
 * Gauss–Newton step, and then fits such lines to the moves.
 */
export function refinedByEnergy(
  { steps, speedMps, simulated }: Coasting,
  recorded: Forces,
  isBlind: Uint8Array,
): Float64Array {
  let sum = 0;
  const slowness = speedMps.map((speed) => {
    sum += 1 / speed ** 2;
    return sum;
  });
  let delays: Float64Array = steps.map((at, step) => at - step);
  for (let round = 0; round < ROUNDS; round++) {
    const weights = new Float64Array(steps.length).fill(FLATNESS);
    const wanted = delays.map((delay, step) => {
      const at = step + delay;
      let pull = 0;
      for (const axis of isBlind[Math.round(at)] ? [] : (['vertical', 'longitudinal'] as const)) {
        const [before, now, after] = [-1, 0, 1].map((side) =>
          betweenEntries(recorded[axis], at + side * SLOPE_REACH_STEPS),
        );
        const slope = (after - before) / (2 * SLOPE_REACH_STEPS);
        pull += slope * (simulated[axis][step] - now);
        weights[step] += slope * slope;
      }
      return delay + clamp(pull / weights[step], -LONGEST_SHIFT_STEPS, LONGEST_SHIFT_STEPS);
    });
    delays = localLines(slowness, wanted, weights);
  }
  return delays.map((delay, step) => step + delay);
}

/** Where the force does not change, as on a lift, nothing says when the time was lost, so it is spread evenly. */
export function spreadWaits(steps: Float64Array, simulated: Forces): void {
  const { reachSteps, withinG } = UNCHANGING;
  const isUnchanging = (step: number): boolean =>
    AXES.every((axis) => Math.abs(simulated[axis][step + reachSteps] - simulated[axis][step - reachSteps]) < withinG);
  for (const { from, to } of runsWhere(steps.length, isUnchanging)) {
    for (let step = from; step < to; step++)
      steps[step] = lerp(steps[from - 1], steps[to], (step - from + 1) / (to - from + 1));
  }
}
