// How a car's body has moved from where its chassis holds it.
import { Vector3, type Vector3Tuple } from 'three';
import type { Jet } from '../../math/easing';
import { betweenEntries } from '../../math/scalar';
import { FORWARD, type Frame, LEFT, UP } from '../../track/frame';

/** Heave is in metres up. The rest are in radians: spin turns left, pitch dips the bow, and roll leans right. */
export const FREEDOMS = ['heave', 'spin', 'pitch', 'roll'] as const;
export type Freedom = (typeof FREEDOMS)[number];

/** Rates are per second. A freedom that a car lacks is left out. */
export type Sway = Partial<Record<Freedom, Jet>>;

export type SwayColumns<Column = Float64Array> = Partial<Record<Freedom, Column>>;

/** Enough to draw a car: an entry for each step. */
export interface CarPlaces<Column extends ArrayLike<number> = Float32Array> {
  /** What the body turns about, on the car's axes. */
  pivotM: Vector3Tuple;
  places: SwayColumns<Column>;
  /** For a boat: how deep its keel is under the water, on average. */
  immersionM?: Column;
}

/** Enough for its forces too. */
export interface CarMotion extends CarPlaces<Float64Array> {
  rates: SwayColumns;
  accelerations: SwayColumns;
}

/** At any step, whole or not. Without the columns for them, rates read 0. */
export function swayAt(
  car: CarPlaces<ArrayLike<number>> & Partial<Omit<CarMotion, keyof CarPlaces>>,
  step: number,
): Sway {
  const read = (column?: ArrayLike<number>): number => (column ? betweenEntries(column, step) : 0);
  const sway: Sway = {};
  for (const freedom of FREEDOMS) {
    const places = car.places[freedom];
    if (!places) continue;
    sway[freedom] = {
      value: read(places),
      rate: read(car.rates?.[freedom]),
      slope: read(car.accelerations?.[freedom]),
    };
  }
  return sway;
}

const arm = new Vector3();

/** Turns the frame of a chassis into that of its body. If the frame's rates are per second, they turn with it. */
export function applySway(frame: Frame, pivotM: Vector3Tuple, { heave, spin, pitch, roll }: Sway): Frame {
  frame.position.add(frame.axis(arm.fromArray(pivotM).addScaledVector(UP, heave?.value ?? 0), arm));
  if (spin) frame.turn(UP, spin);
  if (pitch) frame.turn(LEFT, pitch);
  if (roll) frame.turn(FORWARD, roll);
  frame.position.sub(frame.axis(arm.fromArray(pivotM), arm));
  return frame;
}

/** The same, from the places that a view holds. A car with none is fixed to its chassis. */
export function moveToBody(chassis: Frame, car: CarPlaces<ArrayLike<number>> | undefined, step: number): Frame {
  return car ? applySway(chassis, car.pivotM, swayAt(car, step)) : chassis;
}
