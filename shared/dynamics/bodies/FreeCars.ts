// The cars of one train that spin or float.

import { FLAT_GROUND } from '../../site';
import type { Course } from '../course/course';
import type { CarBody } from '../train/carBodies';
import { CarFrames } from '../train/carFrames';
import { STEP_S } from '../train/clock';
import { trainMassKg } from '../train/train';
import type { Train } from '../train/trainFields';
import { Boat } from './Boat';
import { createTravel, type FreeCar, STEADY, StepTravel } from './freeCar';
import { hullOf } from './hull';
import { SpinningCar } from './SpinningCar';
import { SteadyState } from './SteadyState';
import { spinLocksOf } from './spinLocks';
import type { Sway } from './sway';
import { Waterway } from './Waterway';

export interface TrainPosition {
  frontM: number;
  speedMps: number;
}

const stepTravel = new StepTravel();
const travel = createTravel();

export class FreeCars {
  readonly cars: FreeCar[];
  /** What the waves go by. */
  timeS = 0;
  private readonly boats: Boat[];
  private readonly steadyStates: SteadyState[];
  private readonly carLengthM: number;
  private readonly massKg: number;
  /** Caches the water's drag on the train. It is valid until a boat moves. */
  private readonly cached = { speedMps: Number.NaN, waterMps2: 0, railedShare: 1 };

  constructor(course: Course, train: Train, body: CarBody, { frontM, speedMps }: TrainPosition) {
    const {
      incline: { bones },
      zones,
      ground = FLAT_GROUND,
    } = course;
    const frames = new CarFrames(bones, train.carLengthM);
    const isLockedAt = spinLocksOf(course);
    this.cars = Array.from({ length: train.cars }, (_, car) => {
      const atM = frontM - car * train.carLengthM;
      if (body.kind === 'spinning') return new SpinningCar(train, body, car, frames, isLockedAt, atM);
      const waterway = new Waterway(bones, zones, ground, hullOf(train).lengthM);
      return new Boat(train, body, car, frames, waterway, { timeS: 0, atM, speedMps, accelerationMps2: 0 });
    });
    this.boats = this.cars.filter((car) => car instanceof Boat);
    this.steadyStates = this.cars.map((car) => new SteadyState(car));
    this.carLengthM = train.carLengthM;
    this.massKg = trainMassKg(train);
    this.noteBoats();
  }

  /** The share of the train whose wheels are on the rails. */
  railedShare(): number {
    return this.cached.railedShare;
  }

  /** What the water adds to the train's acceleration. */
  waterMps2(speedMps: number): number {
    const { cached } = this;
    if (cached.speedMps !== speedMps) {
      let totalN = 0;
      for (const boat of this.boats) if (boat.immersionM > 0) totalN += boat.waterForceN(speedMps);
      cached.speedMps = speedMps;
      cached.waterMps2 = totalN / this.massKg;
    }
    return cached.waterMps2;
  }

  /** Follows the train through the step that it has just taken. */
  advance(from: TrainPosition, to: TrainPosition): void {
    const { cars, steadyStates } = this;
    stepTravel.startS = this.timeS;
    stepTravel.fromMps = from.speedMps;
    stepTravel.toMps = to.speedMps;
    let hasChanged = false;
    for (let car = 0; car < cars.length; car++) {
      stepTravel.fromM = from.frontM - car * this.carLengthM;
      stepTravel.toM = to.frontM - car * this.carLengthM;
      if (steadyStates[car].covers(stepTravel)) continue;
      cars[car].advance(stepTravel);
      steadyStates[car].beginIfSettled(stepTravel);
      hasChanged = true;
    }
    if (hasChanged) this.noteBoats();
    this.timeS += STEP_S;
  }

  /** Whether a car is in a steady state, given the train's acceleration. */
  isSteady(car: number, accelerationMps2: number): boolean {
    return this.steadyStates[car].steps > 0 && Math.abs(accelerationMps2) < STEADY;
  }

  /** A car's present sway. The next call for the same car overwrites the result. */
  swayOf(car: number, { frontM, speedMps }: TrainPosition, accelerationMps2: number): Sway {
    travel.timeS = this.timeS;
    travel.atM = frontM - car * this.carLengthM;
    travel.speedMps = speedMps;
    travel.accelerationMps2 = accelerationMps2;
    return this.cars[car].swayAt(travel);
  }

  swaysAt(position: TrainPosition, accelerationMps2: number): Sway[] {
    return this.cars.map((_, car) => {
      const jets = Object.entries(this.swayOf(car, position, accelerationMps2));
      return Object.fromEntries(jets.map(([freedom, jet]) => [freedom, { ...jet }]));
    });
  }

  private noteBoats(): void {
    let afloat = 0;
    for (const { freedom } of this.boats) afloat += freedom;
    this.cached.railedShare = 1 - afloat / this.cars.length;
    this.cached.speedMps = Number.NaN;
  }
}
