// The forces in each car of a train in turn, raw and filtered.

import {
  AXES,
  type CarForces,
  forcesByCar,
  gapsBetween,
  mapCarForces,
  onSeatAxes,
  STEPS_PER_SECOND,
} from '../../dynamics';
import { lowPassInPlace } from '../ride/filter';
import type { SeatedRide } from '../ride/ride';

const RINGING_STEPS = 3 * STEPS_PER_SECOND;

/** Each car in turn from the front, unfiltered and on the rider's axes. The next car overwrites the columns. */
export function* everyCar({ track, run, train }: SeatedRide): Generator<[car: number, forces: CarForces]> {
  for (const [car, forces] of forcesByCar(track.bones, run, train)) {
    yield [car, mapCarForces(forces, (columns) => onSeatAxes(columns, train.seating))];
  }
}

/** The filter is linear, so a car is filtered once for all of its seats. */
export function filterInPlace(forces: CarForces): CarForces {
  // A steady force comes out as it went in, once the filter has stopped ringing.
  const steady = forces.steady.map(({ first, last }) => ({ first: first + RINGING_STEPS, last }));
  const gaps = gapsBetween(steady, forces.middle.vertical.length);
  return mapCarForces({ ...forces, steady }, (columns) => {
    for (const { first, last } of gaps) {
      for (const axis of AXES) lowPassInPlace(columns[axis].subarray(first, last + 1), STEPS_PER_SECOND);
    }
    return columns;
  });
}
