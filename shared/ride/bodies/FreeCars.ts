// The cars of one train that spin or float.
import type { CarBody } from '../../design/carBodies';
import type { Train } from '../../design/settings';
import { FLAT_GROUND } from '../../park/ground';
import { CarFrames } from '../carFrames';
import { STEP_S } from '../clock';
import type { Course } from '../stepper';
import { trainMassKg } from '../train';
import { Boat } from './Boat';
import { type FreeCar, travelBetween } from './freeCar';
import { SpinningCar } from './SpinningCar';
import { spinLocksOf } from './spinLocks';
import type { Sway } from './sway';
import { Waterway } from './Waterway';

interface Progress {
  frontM: number;
  speedMps: number;
}

export class FreeCars {
  readonly cars: FreeCar[];
  /** What the waves go by. */
  timeS = 0;
  private readonly boats: Boat[];

  constructor(
    { incline: { bones }, zones, ground = FLAT_GROUND }: Course,
    private readonly train: Train,
    body: CarBody,
    { frontM, speedMps }: Progress,
  ) {
    const frames = new CarFrames(bones, train.carLengthM);
    const [isLockedAt, waterway] = [spinLocksOf(bones, zones), new Waterway(bones, zones, ground)];
    this.cars = Array.from({ length: train.cars }, (_, car) => {
      const atM = frontM - car * train.carLengthM;
      return body.kind === 'spinning'
        ? new SpinningCar(train, body, car, frames, isLockedAt, atM)
        : new Boat(train, body, car, frames, waterway, { timeS: 0, atM, speedMps, accelerationMps2: 0 });
    });
    this.boats = this.cars.filter((car) => car instanceof Boat);
  }

  /** The share of the train whose wheels are on the rails. */
  railedShare(): number {
    return 1 - this.boats.reduce((total, boat) => total + boat.freedom, 0) / this.cars.length;
  }

  /** What the water adds to the train's acceleration. */
  waterMps2(speedMps: number): number {
    return this.boats.reduce((total, boat) => total + boat.waterForceN(speedMps), 0) / trainMassKg(this.train);
  }

  /** Follows the train through the step that it has just taken. */
  advance(from: Progress, to: Progress): void {
    const { timeS } = this;
    for (const [index, car] of this.cars.entries()) {
      const setbackM = index * this.train.carLengthM;
      const start = { timeS, atM: from.frontM - setbackM, speedMps: from.speedMps };
      car.advance(travelBetween(start, to.frontM - setbackM, to.speedMps));
    }
    this.timeS += STEP_S;
  }

  swaysAt({ frontM, speedMps }: Progress, accelerationMps2: number): Sway[] {
    return this.cars.map((car, index) =>
      car.swayAt({ timeS: this.timeS, atM: frontM - index * this.train.carLengthM, speedMps, accelerationMps2 }),
    );
  }
}
