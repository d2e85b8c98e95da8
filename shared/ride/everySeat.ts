// The forces on every seat of the train. A car is rigid, so the force varies linearly across it and along it:
// one frame a car and a step gives the force at its middle and two gradients, and each seat is a sum of those.
import { Vector3 } from 'three';
import type { Train } from '../design/settings';
import type { Bones } from '../track/bones';
import { FORWARD, LEFT } from '../track/frame';
import { CarPose } from './CarPose';
import { createForces, type Forces, perAxis, writeForce } from './seatForces';
import type { Run } from './simulate';
import { rowPlace } from './train';

/** On the car's axes. */
export interface RowForces {
  /** From 1 at the front. */
  row: number;
  onCentreLine: Forces;
  perMetreLeft: Forces;
}

/** `base` + `distanceM` · `gradient`. `out` saves making new columns for each of many seats. */
export function forcesAtOffset(
  base: Forces,
  gradient: Forces,
  distanceM: number,
  out = createForces(base.vertical.length),
): Forces {
  return perAxis(out, (column, axis) => {
    const [from, slope] = [base[axis], gradient[axis]];
    for (let step = 0; step < column.length; step++) column[step] = from[step] + distanceM * slope[step];
    return column;
  });
}

/** From front to back, a row at a time, so that a long train's columns are never all held at once. */
export function* forcesByRow(bones: Bones, run: Run, train: Train): Generator<RowForces> {
  const pose = new CarPose(bones, run, train);
  for (let car = 0; car < train.cars; car++) {
    const { middle, perMetreLeft, perMetreAhead } = traceCar(pose, run, train, car);
    for (let inCar = 1; inCar <= train.rowsPerCar; inCar++) {
      const row = car * train.rowsPerCar + inCar;
      const onCentreLine = perMetreAhead ? forcesAtOffset(middle, perMetreAhead, rowPlace(train, row).aheadM) : middle;
      yield { row, onCentreLine, perMetreLeft };
    }
  }
}

interface CarForces {
  middle: Forces;
  perMetreLeft: Forces;
  /** Null for a car with one row. */
  perMetreAhead: Forces | null;
}

function traceCar(pose: CarPose, run: Run, train: Train, car: number): CarForces {
  const steps = run.frontM.length;
  const [middle, perMetreLeft] = [createForces(steps), createForces(steps)];
  const perMetreAhead = train.rowsPerCar > 1 ? createForces(steps) : null;
  const chestM = new Vector3(0, train.heartlineM, 0);
  const force = new Vector3();
  for (let step = 0; step < steps; step++) {
    pose.moveTo(car, step);
    writeForce(middle, step, pose.forceAt(chestM, force));
    writeForce(perMetreLeft, step, pose.leverForceAt(LEFT, force));
    if (perMetreAhead) writeForce(perMetreAhead, step, pose.leverForceAt(FORWARD, force));
  }
  return { middle, perMetreLeft, perMetreAhead };
}
