// Which seats are taken.

import { hashOf } from '../../core';
import type { SeatPlace, Train } from './trainFields';

export const RIDER_MASS_KG = 75;

/** From 0, row by row from the front, and from the left in each. */
const indexOf = (train: Train, [row, seat]: SeatPlace): number => (row - 1) * train.seatsPerRow + seat - 1;

const NONE: ReadonlySet<number> = new Set();
const emptyIndices = new WeakMap<Train, ReadonlySet<number>>();

/** The empty seats that exist on this train. They are cached, since the stepper asks at every step. */
export function emptySeatIndices(train: Train): ReadonlySet<number> {
  if (!train.emptySeats) return NONE;
  const exists = ([row, seat]: SeatPlace): boolean => row <= train.cars * train.rowsPerCar && seat <= train.seatsPerRow;
  const indices =
    emptyIndices.get(train) ?? new Set(train.emptySeats.filter(exists).map((place) => indexOf(train, place)));
  emptyIndices.set(train, indices);
  return indices;
}

/** `index` counts a car's seats from 0. A load below 100% takes seats at random, but always the same ones. */
export function isSeatTaken(train: Train, car: number, index: number): boolean {
  if (emptySeatIndices(train).has(car * train.rowsPerCar * train.seatsPerRow + index)) return false;
  return 100 * hashOf(car, index) < train.loadPercent;
}

export function isPlaceTaken(train: Train, place: SeatPlace): boolean {
  const seatsPerCar = train.rowsPerCar * train.seatsPerRow;
  const index = indexOf(train, place);
  return isSeatTaken(train, Math.floor(index / seatsPerCar), index % seatsPerCar);
}

export function seatPlacesOf({ cars, rowsPerCar, seatsPerRow }: Train): SeatPlace[] {
  return Array.from({ length: cars * rowsPerCar * seatsPerRow }, (_, index) => [
    1 + Math.floor(index / seatsPerRow),
    1 + (index % seatsPerRow),
  ]);
}

/** The settings that seat a rider in one place, or take one out, and leave all the others where they are. */
export function toggledSeat(train: Train, [row, seat]: SeatPlace): Pick<Train, 'loadPercent' | 'emptySeats'> {
  const isToggled = (place: SeatPlace): boolean => place[0] === row && place[1] === seat;
  const emptySeats = seatPlacesOf(train).filter((place) => isPlaceTaken(train, place) === isToggled(place));
  return { loadPercent: 100, emptySeats: emptySeats.length > 0 ? emptySeats : undefined };
}
