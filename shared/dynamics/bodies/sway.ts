// How a car's body has moved from where its chassis holds it.
import { Vector3, type Vector3Tuple } from 'three';
import type { Jet } from '../../core';
import { betweenEntries } from '../../core';
import { FORWARD, type Frame, LEFT, UP } from '../../geometry';

/** Heave is in metres up. The rest are in radians: spin turns left, pitch dips the bow, and roll leans right. */
const FREEDOMS = ['heave', 'spin', 'pitch', 'roll'] as const;
export type Freedom = (typeof FREEDOMS)[number];

/** Rates are per second. A freedom that a car lacks is left out. */
export type Sway = Partial<Record<Freedom, Jet>>;

export type SwayColumns<Column = Float64Array> = Partial<Record<Freedom, Column>>;

/** A car's sway at each step, without its rates. That is enough to draw it. */
export interface CarPlaces<Column extends ArrayLike<number> = Float32Array> {
  /** What the body turns about, on the car's axes. */
  pivotM: Vector3Tuple;
  places: SwayColumns<Column>;
  /** For a boat: how deep its keel is under the water, on average. */
  immersionM?: Column;
}

/** With the rates and accelerations as well, which its forces need. */
export interface CarMotion extends CarPlaces<Float64Array> {
  rates: SwayColumns;
  accelerations: SwayColumns;
  /** 1 for each step at which all of the car feels just what it did at the step before. */
  isSteady: Uint8Array;
}

export function createSway<Own extends Freedom>(freedoms: readonly Own[]): Record<Own, Jet> {
  const jets = freedoms.map((freedom) => [freedom, { value: 0, rate: 0, slope: 0 }]);
  return Object.fromEntries(jets);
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

/** Reads a car's sway at whole steps, and allocates nothing. A freedom that the car lacks reads 0. */
export class SwayReader {
  readonly sway = createSway(FREEDOMS);
  readonly pivotM: Vector3Tuple;
  private readonly columns: { jet: Jet; places: Float64Array; rates: Float64Array; accelerations: Float64Array }[] = [];

  constructor(car: CarMotion) {
    this.pivotM = car.pivotM;
    for (const freedom of FREEDOMS) {
      const [places, rates, accelerations] = [car.places[freedom], car.rates[freedom], car.accelerations[freedom]];
      if (places && rates && accelerations)
        this.columns.push({ jet: this.sway[freedom], places, rates, accelerations });
    }
  }

  /** False if the body is just where its chassis holds it. */
  moveTo(step: number): boolean {
    let isSwayed = false;
    for (const { jet, places, rates, accelerations } of this.columns) {
      jet.value = places[step];
      jet.rate = rates[step];
      jet.slope = accelerations[step];
      isSwayed ||= jet.value !== 0 || jet.rate !== 0 || jet.slope !== 0;
    }
    return isSwayed;
  }
}

const arm = new Vector3();

/** Turns the frame of a chassis into that of its body. If the frame's rates are per second, they turn with it. */
export function applySway(frame: Frame, pivotM: Vector3Tuple, { heave, spin, pitch, roll }: Sway): Frame {
  frame.position.add(frame.axis(arm.set(pivotM[0], pivotM[1], pivotM[2]).addScaledVector(UP, heave?.value ?? 0), arm));
  if (spin) frame.turn(UP, spin);
  if (pitch) frame.turn(LEFT, pitch);
  if (roll) frame.turn(FORWARD, roll);
  frame.position.sub(frame.axis(arm.set(pivotM[0], pivotM[1], pivotM[2]), arm));
  return frame;
}

/** `applySway` for the columns that a view holds. A car with none is fixed to its chassis. */
export function moveToBody(chassis: Frame, car: CarPlaces<ArrayLike<number>> | undefined, step: number): Frame {
  return car ? applySway(chassis, car.pivotM, swayAt(car, step)) : chassis;
}
