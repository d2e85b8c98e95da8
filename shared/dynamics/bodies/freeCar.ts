// A car with a state of its own, which the stepper advances after its train.
import { Vector3, type Vector3Tuple } from 'three';
import { hermite } from '../../core';
import { type Frame, skywardOn } from '../../geometry';
import { STEP_S } from '../train/clock';
import { isSeatTaken } from '../train/riders';
import { rowPlace, seatLeftM } from '../train/train';
import type { Train } from '../train/trainFields';
import type { Sway } from './sway';

/** A quantity that changes by less than this, in SI units, is not changing. It is far below all that is reported. */
export const STEADY = 1e-7;

/** A car's travel along the track at one instant. */
export interface Travel {
  timeS: number;
  atM: number;
  speedMps: number;
  accelerationMps2: number;
}

export const createTravel = (): Travel => ({ timeS: 0, atM: Number.NaN, speedMps: 0, accelerationMps2: 0 });

/** A car's travel through one step. */
export class StepTravel {
  startS = 0;
  fromM = 0;
  toM = 0;
  fromMps = 0;
  toMps = 0;

  /** The travel at the fraction `part / parts` of the step. */
  at(part: number, parts: number, out: Travel): Travel {
    const { fromM, toM, fromMps, toMps } = this;
    const share = part / parts;
    out.timeS = this.startS + share * STEP_S;
    if (part === 0 || part === parts) out.atM = part === 0 ? fromM : toM;
    else out.atM = hermite(fromM, fromMps * STEP_S, toM, toMps * STEP_S, share);
    out.speedMps = fromMps + (toMps - fromMps) * share;
    out.accelerationMps2 = (toMps - fromMps) / STEP_S;
    return out;
  }
}

export interface FreeCar {
  readonly pivotM: Vector3Tuple;
  /** Only a boat has one. */
  readonly immersionM?: number;
  /** Whether the last step left it as it was. */
  readonly isSettled: boolean;
  /** Its present sway, with the accelerations that this travel gives it. The next call overwrites it. */
  swayAt(travel: Travel): Sway;
  /** Takes one step, during which the chassis travels as given. */
  advance(stepTravel: StepTravel): void;
  /** Whether the forces on it at `atM` would be those of its last step, at the same speed. */
  feelsSameAt(atM: number): boolean;
}

const [skyward, otherSkyward] = [new Vector3(), new Vector3()];

/** Two places that turn alike and lie alike to gravity give a car the same forces. */
export function feelAlike(one: Frame, other: Frame): boolean {
  const skywardChange = skywardOn(one.orientation, skyward).distanceTo(skywardOn(other.orientation, otherSkyward));
  return skywardChange + one.rate.distanceTo(other.rate) + one.rateSlope.distanceTo(other.rateSlope) < STEADY;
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
