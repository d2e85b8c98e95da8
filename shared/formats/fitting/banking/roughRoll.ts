// The cheapest of all ways to roll along a track, on a coarse grid, by dynamic programming.
// It settles which way up the rider is and which way round each roll goes, which no local search could.
import { betweenEntries, clamp, intervalOf, wrap } from '../../../core';
import {
  leftOf,
  MAX_ROLL_ACCELERATION_RAD_PER_S2,
  MAX_ROLL_RATE_RAD_PER_S,
  ROLL_WEIGHTS,
  type RollSample,
  swingGPerRadPerS2,
  upOf,
} from './rollCosts';

const STEP_S = 0.2;
const ANGLES = 60;
const ANGLE_RAD = (2 * Math.PI) / ANGLES;
/** In angles a step, and the most by which that changes in a step. */
const FASTEST = Math.round((MAX_ROLL_RATE_RAD_PER_S * STEP_S) / ANGLE_RAD);
const SHARPEST = Math.round((MAX_ROLL_ACCELERATION_RAD_PER_S2 * STEP_S ** 2) / ANGLE_RAD);
/** Costs are capped at these values, or the hills of a harsh sketch would be taken upside down. */
const COUNTED = { airtimeG: 1.5, onsetGPerS: 6 };
const RATES = 2 * FASTEST + 1;
const RATES_RAD_PER_S = Array.from({ length: RATES }, (_, index) => ((index - FASTEST) * ANGLE_RAD) / STEP_S);

/** A state is an angle, and the rate at which it was reached. */
const stateOf = (angle: number, rate: number): number => angle * RATES + rate + FASTEST;

/** The least cost of each state a step later. `cameAt` gets the rate of the state that leads to it. */
function advanced(
  costs: Float64Array,
  [earlier, { forceG, skyward }, later]: RollSample[],
  leverM: number,
  cameAt: Int8Array,
): Float64Array {
  const next = new Float64Array(costs.length).fill(Infinity);
  const swingG = swingGPerRadPerS2(leverM);
  for (let angle = 0; angle < ANGLES; angle++) {
    const rollRad = angle * ANGLE_RAD;
    const [lateralG, verticalG] = [leftOf(forceG, rollRad), upOf(forceG, rollRad)];
    const attitudeCost =
      ROLL_WEIGHTS.airtime * clamp(verticalG, -COUNTED.airtimeG, 0) ** 2 -
      2 * ROLL_WEIGHTS.lean * upOf(skyward, rollRad);
    // Halfway through the steps before and after, for each rate.
    const [earlierG, laterG] = [earlier, later].map((sample, side) =>
      RATES_RAD_PER_S.map(
        (radPerS) => upOf(sample.forceG, rollRad + (side - 0.5) * STEP_S * radPerS) + swingG * radPerS ** 2,
      ),
    );
    for (let rate = -FASTEST; rate <= FASTEST; rate++) {
      const target = stateOf((angle + rate + ANGLES) % ANGLES, rate);
      const rateCost = ROLL_WEIGHTS.rate * ((rate * ANGLE_RAD) / STEP_S) ** 2;
      for (let before = Math.max(-FASTEST, rate - SHARPEST); before <= Math.min(FASTEST, rate + SHARPEST); before++) {
        const radPerS2 = ((rate - before) * ANGLE_RAD) / STEP_S ** 2;
        const swingCost = (lateralG + swingG * radPerS2) ** 2 + ROLL_WEIGHTS.acceleration * radPerS2 ** 2;
        const onsetGPerS = Math.abs(laterG[rate + FASTEST] - earlierG[before + FASTEST]) / STEP_S;
        const onsetCost = ROLL_WEIGHTS.onset * Math.min(onsetGPerS, COUNTED.onsetGPerS) ** 2;
        const cost = costs[stateOf(angle, before)] + attitudeCost + rateCost + swingCost + onsetCost;
        if (cost >= next[target]) continue;
        next[target] = cost;
        cameAt[target] = before;
      }
    }
  }
  return next;
}

/** The roll at each passing, in radians that count on through whole turns. */
export function roughRoll(samples: readonly RollSample[], leverM: number): number[] {
  const timesS = samples.map(({ timeS }) => timeS);
  const sampleAt = (timeS: number): RollSample => {
    const index = intervalOf(timesS, timeS);
    const [from, to] = [samples[index], samples[index + 1]];
    const share = clamp((timeS - from.timeS) / (to.timeS - from.timeS), 0, 1);
    return { timeS, forceG: from.forceG.clone().lerp(to.forceG, share), skyward: from.skyward };
  };
  const steps = Math.ceil(timesS[timesS.length - 1] / STEP_S) + 1;
  const cameAt = Array.from({ length: steps }, () => new Int8Array(ANGLES * RATES));
  let costs: Float64Array = new Float64Array(ANGLES * RATES);
  for (let step = 0; step < steps; step++) {
    const around = [-0.5, 0, 0.5].map((offset) => sampleAt((step + offset) * STEP_S));
    costs = advanced(costs, around, leverM, cameAt[step]);
  }

  const cheapest = costs.indexOf(Math.min(...costs));
  let [angle, rate] = [Math.floor(cheapest / RATES), (cheapest % RATES) - FASTEST];
  const rollsRad = new Float64Array(steps);
  for (let step = steps - 1; step >= 0; step--) {
    [angle, rate] = [angle - rate, cameAt[step][stateOf(wrap(angle, ANGLES), rate)]];
    rollsRad[step] = angle * ANGLE_RAD;
  }
  return timesS.map((timeS) => betweenEntries(rollsRad, timeS / STEP_S));
}
