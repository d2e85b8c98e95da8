// What each car puts on the rails. A car has one axle, with a bogie on each rail, and its hitch keeps it level.
import { Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import type { Bones } from '../../geometry';
import { type Run, withRigidCars } from '../stepper/run';
import { seatLeftM, trainMassKg } from '../train/train';
import type { Train } from '../train/trainFields';
import { CarPose } from './CarPose';

/** What holds a car on its path, on its own axes. The moment is about the line between the rails. */
export interface CarLoad {
  forceN: Vector3;
  rollNm: number;
}

export const WHEELS = ['running', 'side', 'upstop'] as const;

/** In newtons, at each step. A bogie's wheels of one kind count together. */
export type WheelLoads = Record<'left' | 'right', Record<(typeof WHEELS)[number], Float32Array>>;

const forceG = new Vector3();

/**
 * An empty car's mass is half way from the rails to the heartline. Its share of the riders is spread over its seats.
 */
export class CarLoads {
  private readonly pose: CarPose;
  private readonly masses: { pointM: Vector3; weightN: number }[];

  constructor(bones: Bones, run: Run, train: Train) {
    const { carMassKg, heartlineM, seatsPerRow } = train;
    const seatKg = (trainMassKg(train) / train.cars - carMassKg) / seatsPerRow;
    this.pose = new CarPose(bones, withRigidCars(run), train);
    this.masses = [
      { pointM: new Vector3(0, heartlineM / 2, 0), weightN: carMassKg * GRAVITY_MPS2 },
      ...Array.from({ length: seatsPerRow }, (_, seat) => ({
        pointM: new Vector3(seatLeftM(train, seat), heartlineM, 0),
        weightN: seatKg * GRAVITY_MPS2,
      })),
    ];
  }

  /** Cars count from 0 at the front. */
  at(car: number, step: number): CarLoad {
    const field = this.pose.fieldAt(car, step);
    const load = { forceN: new Vector3(), rollNm: 0 };
    for (const { pointM, weightN } of this.masses) {
      load.forceN.addScaledVector(field.at(pointM, forceG), weightN);
      load.rollNm += weightN * (pointM.x * forceG.y - pointM.y * forceG.x);
    }
    return load;
  }
}

/**
 * The two bogies share the car's weight, and resist its roll with a couple across the gauge. Side wheels run outside
 * the rails, so the left ones push the car to the left.
 */
export function wheelLoadsOf(bones: Bones, run: Run, train: Train, car: number, halfGaugeM: number): WheelLoads {
  const column = (): Float32Array => new Float32Array(run.frontM.length);
  const [left, right] = [1, -1].map(() => ({ running: column(), side: column(), upstop: column() }));
  const carLoads = new CarLoads(bones, run, train);
  for (let step = 0; step < run.frontM.length; step++) {
    const { forceN, rollNm } = carLoads.at(car, step);
    for (let sign = 1; sign >= -1; sign -= 2) {
      const bogie = sign > 0 ? left : right;
      const upN = (forceN.y + (sign * rollNm) / halfGaugeM) / 2;
      bogie.running[step] = Math.max(0, upN);
      bogie.upstop[step] = Math.max(0, -upN);
      bogie.side[step] = Math.max(0, sign * forceN.x);
    }
  }
  return { left, right };
}

export function greatestWheelLoadN(bones: Bones, run: Run, train: Train, halfGaugeM: number): number {
  let greatestN = 0;
  for (let car = 0; car < train.cars; car++) {
    const { left, right } = wheelLoadsOf(bones, run, train, car, halfGaugeM);
    for (const column of WHEELS.flatMap((wheels) => [left[wheels], right[wheels]])) {
      for (let step = 0; step < column.length; step++) greatestN = Math.max(greatestN, column[step]);
    }
  }
  return greatestN;
}
