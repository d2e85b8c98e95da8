// The cars of one train that spin or float.

import { FLAT_GROUND } from '../../site';
import type { Course } from '../stepper';
import type { CarBody } from '../train/carBodies';
import { CarFrames } from '../train/carFrames';
import { STEP_S } from '../train/clock';
import { trainMassKg } from '../train/train';
import type { Train } from '../train/trainFields';
import { Boat } from './Boat';
import { createTravel, type FreeCar, STEADY, Stride } from './freeCar';
import { hullOf } from './hull';
import { SpinningCar } from './SpinningCar';
import { SteadyStretch } from './SteadyStretch';
import { spinLocksOf } from './spinLocks';
import type { Sway } from './sway';
import { Waterway } from './Waterway';

export interface Progress {
  frontM: number;
  speedMps: number;
}

const stride = new Stride();
const travel = createTravel();

export class FreeCars {
  readonly cars: FreeCar[];
  /** What the waves go by. */
  timeS = 0;
  private readonly boats: Boat[];
  private readonly stretches: SteadyStretch[];
  private readonly carLengthM: number;
  private readonly massKg: number;
  /** The water's pull on the train when it was last asked for. It holds until a boat moves. */
  private readonly known = { speedMps: Number.NaN, waterMps2: 0, railedShare: 1 };

  constructor(
    { incline: { bones }, zones, ground = FLAT_GROUND }: Course,
    train: Train,
    body: CarBody,
    { frontM, speedMps }: Progress,
  ) {
    const frames = new CarFrames(bones, train.carLengthM);
    const isLockedAt = spinLocksOf(bones, zones);
    this.cars = Array.from({ length: train.cars }, (_, car) => {
      const atM = frontM - car * train.carLengthM;
      if (body.kind === 'spinning') return new SpinningCar(train, body, car, frames, isLockedAt, atM);
      const waterway = new Waterway(bones, zones, ground, hullOf(train).lengthM);
      return new Boat(train, body, car, frames, waterway, { timeS: 0, atM, speedMps, accelerationMps2: 0 });
    });
    this.boats = this.cars.filter((car) => car instanceof Boat);
    this.stretches = this.cars.map((car) => new SteadyStretch(car));
    this.carLengthM = train.carLengthM;
    this.massKg = trainMassKg(train);
    this.noteBoats();
  }

  /** The share of the train whose wheels are on the rails. */
  railedShare(): number {
    return this.known.railedShare;
  }

  /** What the water adds to the train's acceleration. */
  waterMps2(speedMps: number): number {
    const { known } = this;
    if (known.speedMps !== speedMps) {
      let totalN = 0;
      for (const boat of this.boats) if (boat.immersionM > 0) totalN += boat.waterForceN(speedMps);
      known.speedMps = speedMps;
      known.waterMps2 = totalN / this.massKg;
    }
    return known.waterMps2;
  }

  /** Follows the train through the step that it has just taken. */
  advance(from: Progress, to: Progress): void {
    const { cars, stretches } = this;
    stride.startS = this.timeS;
    stride.fromMps = from.speedMps;
    stride.toMps = to.speedMps;
    let hasChanged = false;
    for (let car = 0; car < cars.length; car++) {
      stride.fromM = from.frontM - car * this.carLengthM;
      stride.toM = to.frontM - car * this.carLengthM;
      if (stretches[car].covers(stride)) continue;
      cars[car].advance(stride);
      stretches[car].beginIfSettled(stride);
      hasChanged = true;
    }
    if (hasChanged) this.noteBoats();
    this.timeS += STEP_S;
  }

  /** Whether a car goes on just as it did at the last step, if the train has this acceleration. */
  isSteady(car: number, accelerationMps2: number): boolean {
    return this.stretches[car].steps > 0 && Math.abs(accelerationMps2) < STEADY;
  }

  /** The next call for the same car overwrites it. */
  swayOf(car: number, { frontM, speedMps }: Progress, accelerationMps2: number): Sway {
    travel.timeS = this.timeS;
    travel.atM = frontM - car * this.carLengthM;
    travel.speedMps = speedMps;
    travel.accelerationMps2 = accelerationMps2;
    return this.cars[car].swayAt(travel);
  }

  swaysAt(progress: Progress, accelerationMps2: number): Sway[] {
    return this.cars.map((_, car) => {
      const jets = Object.entries(this.swayOf(car, progress, accelerationMps2));
      return Object.fromEntries(jets.map(([freedom, jet]) => [freedom, { ...jet }]));
    });
  }

  private noteBoats(): void {
    let afloat = 0;
    for (const { freedom } of this.boats) afloat += freedom;
    this.known.railedShare = 1 - afloat / this.cars.length;
    this.known.speedMps = Number.NaN;
  }
}
