// Finding the car and the moment at which something is worst.
import type { CarMotion } from '../../dynamics';
import { STEP_S } from '../../dynamics';
import type { SeatedRide } from '../ride/ride';
import { type Place, placeOf } from './finding';

/** Where a car is at a step, as its first row. Cars count from 0. */
export function placeOfCar({ track, run, train }: SeatedRide, car: number, step: number): Place {
  const place = placeOf(track, run.frontM[step] - car * train.carLengthM, step * STEP_S);
  return { ...place, row: 1 + car * train.rowsPerCar };
}

/** The largest that a measure is, for any car at any step. */
export function worstOf(
  cars: readonly CarMotion[],
  measure: (motion: CarMotion, step: number) => number,
): { value: number; car: number; step: number } {
  let worst = { value: -Infinity, car: 0, step: 0 };
  for (const [car, motion] of cars.entries()) {
    const { isSteady } = motion;
    for (let step = 0; step < isSteady.length; step++) {
      if (isSteady[step]) continue;
      const value = measure(motion, step);
      if (value > worst.value) worst = { value, car, step };
    }
  }
  return worst;
}
