// Finding the car and the moment at which something is worst.
import { STEP_S } from '../ride/clock';
import { type Place, placeOf } from './finding';
import type { SeatedRide } from './seats';

/** Where a car is at a step, as its first row. Cars count from 0. */
export function placeOfCar({ track, run, train }: SeatedRide, car: number, step: number): Place {
  const place = placeOf(track, run.frontM[step] - car * train.carLengthM, step * STEP_S);
  return { ...place, row: 1 + car * train.rowsPerCar };
}

/** The largest entry of any car's column. */
export function worstOf(columns: ArrayLike<number>[]): { value: number; car: number; step: number } {
  let worst = { value: -Infinity, car: 0, step: 0 };
  for (const [car, column] of columns.entries()) {
    for (let step = 0; step < column.length; step++) {
      if (column[step] > worst.value) worst = { value: column[step], car, step };
    }
  }
  return worst;
}
