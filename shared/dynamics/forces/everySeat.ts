// The forces on every seat of the train. A car is rigid, so the force varies linearly across it and along it:
// one frame a car and a step gives the force at its middle and two gradients, and each seat is a sum of those.

import type { Bones } from '../../geometry';
import type { Run } from '../stepper/run';
import type { Train } from '../train/trainFields';
import { CarPose } from './CarPose';
import { createForces, type Forces, writeForce } from './seatForces';
import { gapsBetween, type StepRange, steadyStepsIn } from './steadySteps';

/** The force in the middle of a car, at the height of the heartline, and how it changes from there. */
export interface CarForces {
  middle: Forces;
  perMetreLeft: Forces;
  /** Null for a car with one row. */
  perMetreAhead: Forces | null;
  /** Stretches in which none of them changes. */
  steady: StepRange[];
}

/** From front to back, with each car's number from 0. The next car overwrites the columns. */
export function* forcesByCar(bones: Bones, run: Run, train: Train): Generator<[car: number, forces: CarForces]> {
  const steps = run.frontM.length;
  const pose = new CarPose(bones, run, train);
  const perMetreAhead = train.rowsPerCar > 1 ? createForces(steps) : null;
  const [middle, perMetreLeft] = [createForces(steps), createForces(steps)];
  const columns = [middle, perMetreLeft, ...(perMetreAhead ? [perMetreAhead] : [])].flatMap(
    Object.values<Float64Array>,
  );
  const steadyStepsOf = steadyStepsIn(bones, run, train);
  for (let car = 0; car < train.cars; car++) {
    const forces = { middle, perMetreLeft, perMetreAhead, steady: steadyStepsOf(car) };
    for (const gap of gapsBetween(forces.steady, steps)) traceCar(pose, car, train.heartlineM, gap, forces);
    for (const { first, last } of forces.steady)
      for (const column of columns) column.fill(column[first], first, last + 1);
    yield [car, forces];
  }
}

/** For a conversion that is linear, which can be applied to a whole car at once. */
export function mapCarForces(forces: CarForces, convert: (forces: Forces) => Forces): CarForces {
  const { middle, perMetreLeft, perMetreAhead, steady } = forces;
  return {
    steady,
    middle: convert(middle),
    perMetreLeft: convert(perMetreLeft),
    perMetreAhead: perMetreAhead && convert(perMetreAhead),
  };
}

function traceCar(pose: CarPose, car: number, heartlineM: number, { first, last }: StepRange, out: CarForces): void {
  const { vertical, lateral, longitudinal } = out.middle;
  const { vertical: verticalPerM, lateral: lateralPerM, longitudinal: longitudinalPerM } = out.perMetreLeft;
  for (let step = first; step <= last; step++) {
    const { onRails, perMetreLeft, perMetreUp, perMetreAhead } = pose.fieldAt(car, step);
    lateral[step] = onRails.x + heartlineM * perMetreUp.x;
    vertical[step] = onRails.y + heartlineM * perMetreUp.y;
    longitudinal[step] = onRails.z + heartlineM * perMetreUp.z;
    lateralPerM[step] = perMetreLeft.x;
    verticalPerM[step] = perMetreLeft.y;
    longitudinalPerM[step] = perMetreLeft.z;
    if (out.perMetreAhead) writeForce(out.perMetreAhead, step, perMetreAhead);
  }
}
