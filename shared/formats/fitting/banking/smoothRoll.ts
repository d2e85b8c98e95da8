// From a rough roll to the smooth one of least cost near it, by damped Gauss–Newton steps.
import { BandMatrix, clamp } from '../../../core';
import {
  leftOf,
  MAX_ROLL_ACCELERATION_RAD_PER_S2,
  MAX_ROLL_RATE_RAD_PER_S,
  ROLL_WEIGHTS,
  type RollSample,
  swingGPerRadPerS2,
  upOf,
} from './rollCosts';

const ROUNDS = 12;
const HIGHEST_ORDER = 3;
/** Holds a step back where the force says little about the roll. */
const DAMPING = 0.2;
/** Wherever one passes its limit, its weight there is raised for the next round. */
const DERIVATIVES = [
  { order: 1, weight: ROLL_WEIGHTS.rate, limit: MAX_ROLL_RATE_RAD_PER_S },
  { order: 2, weight: ROLL_WEIGHTS.acceleration, limit: MAX_ROLL_ACCELERATION_RAD_PER_S2 },
  { order: 3, weight: 4e-5, limit: Infinity },
];
/** The weight grows by the share of the limit to this power, and at most by this factor. */
const STIFFENING = { power: 4, most: 4 };

/** The weights of `order` + 1 values from `first` on that give their derivative: order! times the divided difference. */
function stencilAt(samples: readonly RollSample[], first: number, order: number): number[] {
  const stencil: number[] = [];
  for (let own = 0; own <= order; own++) {
    let weight = 1;
    for (let other = 0; other <= order; other++) {
      if (other !== own) weight /= samples[first + own].timeS - samples[first + other].timeS;
      weight *= Math.max(1, other);
    }
    stencil.push(weight);
  }
  return stencil;
}

/** The change of each roll that does best, if all costs are taken as squares of something linear in it. */
function stepFrom(
  rollsRad: readonly number[],
  samples: readonly RollSample[],
  leverM: number,
  weights: Float64Array[],
): Float64Array {
  const normalMatrix = new BandMatrix(rollsRad.length, HIGHEST_ORDER);
  const step = new Float64Array(rollsRad.length);
  const observe = (first: number, slopes: number[], miss: number, weight: number): void => {
    for (let row = 0; row < slopes.length; row++) {
      step[first + row] -= weight * slopes[row] * miss;
      for (let column = 0; column <= row; column++)
        normalMatrix.add(first + row, first + column, weight * slopes[row] * slopes[column]);
    }
  };
  const applied = (first: number, stencil: number[]): number =>
    stencil.reduce((sum, weight, index) => sum + weight * rollsRad[first + index], 0);

  for (const [index, { forceG, skyward, timeS }] of samples.entries()) {
    const lastsS = Math.abs((samples[index + 1] ?? samples[index - 1]).timeS - timeS);
    const rollRad = rollsRad[index];
    const [lateralG, verticalG] = [leftOf(forceG, rollRad), upOf(forceG, rollRad)];
    observe(index, [1], 0, lastsS * DAMPING * (1 + lateralG ** 2));
    observe(index, [1], leftOf(skyward, rollRad), lastsS * ROLL_WEIGHTS.lean);
    if (verticalG < 0) observe(index, [-lateralG], verticalG, lastsS * ROLL_WEIGHTS.airtime);

    const first = clamp(index - 1, 0, samples.length - 3);
    const swing = stencilAt(samples, first, 2).map((weight) => weight * swingGPerRadPerS2(leverM));
    const slopes = swing.with(index - first, swing[index - first] + verticalG);
    observe(first, slopes, lateralG + applied(first, swing), lastsS);

    for (const { order, weight, limit } of DERIVATIVES) {
      if (index + order >= samples.length) break;
      const stencil = stencilAt(samples, index, order);
      const value = applied(index, stencil);
      const growth = Math.min(STIFFENING.most, (value / limit) ** STIFFENING.power);
      weights[order - 1][index] = Math.max(weight, weights[order - 1][index] * growth);
      observe(index, stencil, value, lastsS * weights[order - 1][index]);
    }
  }
  normalMatrix.solveInPlace([step]);
  return step;
}

export function smoothRoll(roughRad: number[], samples: readonly RollSample[], leverM: number): number[] {
  const weights = DERIVATIVES.map(() => new Float64Array(samples.length));
  let rollsRad = roughRad;
  for (let round = 0; round < ROUNDS; round++) {
    const step = stepFrom(rollsRad, samples, leverM, weights);
    rollsRad = rollsRad.map((rollRad, index) => rollRad + step[index]);
  }
  return rollsRad;
}
