// A car with a state of its own, which the stepper advances after its train.
import { Vector3, type Vector3Tuple } from 'three';
import type { Train } from '../../design/settings';
import { hermite, lerp } from '../../math/scalar';
import { STEP_S } from '../clock';
import { isSeatTaken } from '../riders';
import { rowPlace, seatLeftM } from '../train';
import type { Sway } from './sway';

/** A car's travel along the track at one instant. */
export interface Travel {
  timeS: number;
  atM: number;
  speedMps: number;
  accelerationMps2: number;
}

export interface FreeCar {
  readonly pivotM: Vector3Tuple;
  /** Only a boat has one. */
  readonly immersionM?: number;
  /** Its present sway, with the accelerations that this travel gives it. */
  swayAt(travel: Travel): Sway;
  /** Takes one step, during which the chassis travels as given. */
  advance(travelAt: (share: number) => Travel): void;
}

/** The travel at any share of a step, from how the step began and ended. */
export function travelBetween(
  from: Omit<Travel, 'accelerationMps2'>,
  toM: number,
  toMps: number,
): (share: number) => Travel {
  return (share: number): Travel => ({
    timeS: from.timeS + share * STEP_S,
    atM: share === 1 ? toM : hermite(from.atM, from.speedMps * STEP_S, toM, toMps * STEP_S, share),
    speedMps: lerp(from.speedMps, toMps, share),
    accelerationMps2: (toMps - from.speedMps) / STEP_S,
  });
}

/** The chests of those who ride in a car, on its axes. Cars count from 0. */
export function ridersIn(train: Train, car: number): Vector3[] {
  const { rowsPerCar, seatsPerRow, heartlineM } = train;
  return Array.from({ length: rowsPerCar * seatsPerRow }, (_, index) => index)
    .filter((index) => isSeatTaken(train, car, index))
    .map((index) => {
      const { aheadM } = rowPlace(train, 1 + Math.floor(index / seatsPerRow));
      return new Vector3(seatLeftM(train, index % seatsPerRow), heartlineM, aheadM);
    });
}
