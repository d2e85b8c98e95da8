// Reads the run at any time, between its 60 Hz steps.

import type { RideView } from '../../../shared/analysis';
import { betweenEntries, clamp, hermite } from '../../../shared/core';
import { STEP_S, STEPS_PER_SECOND } from '../../../shared/dynamics';

export function sampleAt(column: ArrayLike<number>, timeS: number): number {
  return betweenEntries(column, timeS * STEPS_PER_SECOND);
}

/** For columns that jump, as a distance does where a circuit closes. */
export function nearestAt(column: ArrayLike<number>, timeS: number): number {
  return column[clamp(Math.round(timeS * STEPS_PER_SECOND), 0, column.length - 1)];
}

/** The front car's distance along the rails. The curve matches each step's speed, so slow motion shows no kinks. */
export function frontAt({ frontM, channels: { speed } }: RideView, timeS: number): number {
  const position = clamp(timeS * STEPS_PER_SECOND, 0, frontM.length - 1);
  const step = Math.floor(position);
  const next = Math.min(step + 1, frontM.length - 1);
  return hermite(frontM[step], speed[step] * STEP_S, frontM[next], speed[next] * STEP_S, position - step);
}
