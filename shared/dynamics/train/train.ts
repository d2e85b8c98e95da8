// The train's dimensions and mass, from its settings.

import { emptySeatIndices, RIDER_MASS_KG } from './riders';
import type { Train } from './trainFields';

export const SEAT_WIDTH_M = 0.56;

/** The settings that fix where a train's cars are along the rails. */
export type Coupling = Pick<Train, 'cars' | 'carLengthM'>;

/** A copy for inner loops. `Train` objects have too many hidden classes for V8 to read their fields quickly. */
export const couplingOf = ({ cars, carLengthM }: Coupling): Coupling => ({ cars, carLengthM });

/** For a run that only asks where the train is and how fast: a car's spin has no effect on that. */
export const withoutSpin = (train: Train): Train =>
  train.body?.kind === 'spinning' ? { ...train, body: undefined } : train;

export const rowCount = (train: Train): number => train.cars * train.rowsPerCar;

export const middleRow = (train: Train): number => Math.ceil(rowCount(train) / 2);

/** From nose to tail. */
export const trainLengthM = (train: Coupling): number => train.cars * train.carLengthM;

/** From the middle of the front car to the middle of the last. */
export const trainSpanM = (train: Coupling): number => (train.cars - 1) * train.carLengthM;

export const noseM = (train: Coupling, frontM: number): number => frontM + train.carLengthM / 2;

export const tailM = (train: Coupling, frontM: number): number => noseM(train, frontM) - trainLengthM(train);

export const seatCount = (train: Train): number => rowCount(train) * train.seatsPerRow;

/** As it is loaded, or with the given share of all its seats taken. */
export function trainMassKg(train: Train, loadPercent?: number): number {
  const seats = seatCount(train) - (loadPercent === undefined ? emptySeatIndices(train).size : 0);
  return train.cars * train.carMassKg + (seats * RIDER_MASS_KG * (loadPercent ?? train.loadPercent)) / 100;
}

/** The air pushes as hard on an empty train as on a full one, so it slows the lighter one more. */
export const dragLoadFactor = (train: Train): number => trainMassKg(train, 100) / trainMassKg(train);

export interface RowPlace {
  /** How far the row's car is behind the front car. */
  carSetbackM: number;
  /** How far the row is ahead of the middle of its car. */
  aheadM: number;
}

/** Cars count from 0. */
export const carOfRow = (train: Train, row: number): number => Math.floor((row - 1) / train.rowsPerCar);

/** Rows count from 1 at the front. */
export function rowPlace({ rowsPerCar, carLengthM }: Train, row: number): RowPlace {
  const inCar = (row - 1) % rowsPerCar;
  return {
    carSetbackM: Math.floor((row - 1) / rowsPerCar) * carLengthM,
    aheadM: (((rowsPerCar - 1) / 2 - inCar) * carLengthM) / rowsPerCar,
  };
}

/** How far a row is behind the middle of the front car. */
export function rowSetbackM(train: Train, row: number): number {
  const { carSetbackM, aheadM } = rowPlace(train, row);
  return carSetbackM - aheadM;
}

/** How far a seat is to the left of its car's centre line. Seats count from 0 at the left. */
export function seatLeftM({ seatsPerRow, seatGapM }: Train, seat: number): number {
  const placesLeft = (seatsPerRow - 1) / 2 - seat;
  return placesLeft * SEAT_WIDTH_M + (Math.sign(placesLeft) * seatGapM) / 2;
}
