// FVD++'s roll smoothers average the roll rate, after the heartline has been laid. How they treat their ends is
// only roughly known.
import { sum } from 'd3-array';
import { clamp } from '../../core';
import { FVD_STEP_S } from './PointMass';
import type { Smoother } from './project';

const MAX_PASSES = 20;

/** Centred, and level past either end. */
function movingAverage(values: Float64Array, width: number): Float64Array {
  const half = width >> 1;
  const at = (index: number): number => values[clamp(index, 0, values.length - 1)];
  let total = 0;
  for (let index = -half - 1; index < half; index++) total += at(index);
  return values.map((_, index) => {
    total += at(index + half) - at(index - half - 1);
    return total / (2 * half + 1);
  });
}

function flatten(values: Float64Array): void {
  values.fill(sum(values) / values.length);
}

/** The roll, in degrees to the left, that the smoothers add at each node. Their ranges must lie within the track. */
export function smoothingRollDeg(rollRatesDps: readonly number[], smoothers: readonly Smoother[]): Float64Array {
  const addedDps = new Float64Array(rollRatesDps.length);
  for (const { firstNode, lastNode, windowNodes, passes: wantedPasses } of smoothers) {
    const before = addedDps.slice(firstNode, lastNode + 1).map((dps, index) => dps + rollRatesDps[firstNode + index]);
    const window = clamp(windowNodes, 2, before.length);
    flatten(before.subarray(0, window >> 1));
    flatten(before.subarray(before.length - (window >> 1)));
    const passes = clamp(wantedPasses, 1, MAX_PASSES);
    let after: Float64Array = before;
    for (let pass = 0; pass < passes; pass++) after = movingAverage(after, window / passes);
    for (const [index, dps] of after.entries()) addedDps[firstNode + index] += dps - before[index];
  }
  let rollDeg = 0;
  return addedDps.map((dps) => {
    rollDeg += dps * FVD_STEP_S;
    return rollDeg;
  });
}
