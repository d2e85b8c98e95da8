// The part of a spinning car that turns, with its riders.
import { Vector3 } from 'three';
import type { BodyOf } from '../train/carBodies';
import { RIDER_MASS_KG } from '../train/riders';
import { rowPlace, SEAT_WIDTH_M, seatLeftM } from '../train/train';
import type { Train } from '../train/trainFields';
import { ridersIn } from './freeCar';

/** From a front rider's chest to the wall beyond the feet. */
const LEGROOM_M = 0.5;

/** Sums over the mass, on the tub's axes (x left, z forward) and from its axis. */
export interface TubMass {
  /** About the axis. */
  inertiaKgM2: number;
  /** Σm·x and Σm·z. */
  momentKgM: { x: number; z: number };
  /** Σm·(z² − x²) and Σm·x·z, which are 0 if it is the same all round. */
  unevennessKgM2: { lengthwise: number; diagonal: number };
}

export const tubRadiusM = (train: Train): number =>
  Math.hypot(seatLeftM(train, 0) + SEAT_WIDTH_M / 2, rowPlace(train, 1).aheadM + LEGROOM_M);

/** The tub is a uniform disc and each rider a point, all at the height of the heartline. Cars count from 0. */
export function tubMassOf(train: Train, { tubPercent, offCentreM }: BodyOf<'spinning'>, car: number): TubMass {
  const tubKg = (train.carMassKg * tubPercent) / 100;
  const points = [
    { massKg: tubKg, placeM: new Vector3(0, 0, -offCentreM) },
    ...ridersIn(train, car).map((placeM) => ({ massKg: RIDER_MASS_KG, placeM })),
  ];
  const sum = (term: (placeM: Vector3) => number): number =>
    points.reduce((total, { massKg, placeM }) => total + massKg * term(placeM), 0);
  return {
    inertiaKgM2: (tubKg * tubRadiusM(train) ** 2) / 2 + sum(({ x, z }) => x * x + z * z),
    momentKgM: { x: sum(({ x }) => x), z: sum(({ z }) => z) },
    unevennessKgM2: { lengthwise: sum(({ x, z }) => z * z - x * x), diagonal: sum(({ x, z }) => x * z) },
  };
}
