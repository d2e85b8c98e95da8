// The seats of one car. It is rigid, so its force varies linearly across it and along it.

import type { CarForces, Train } from '../../dynamics';
import { AXES, type Axis, createForces, type Forces, gapsBetween, perAxis, rowPlace, seatLeftM } from '../../dynamics';
import type { Bounds, Window } from '../limits/windows';

export interface Seat {
  row: number;
  /** From 1 at the left of the car. */
  seat: number;
  aheadM: number;
  leftM: number;
  /** At every instant, the least and the most of the car's forces are in its corners. */
  isCorner: boolean;
}

/**
 * The budget of samples for checking a whole train seat by seat. Only a train of hundreds of seats that is near a limit
 * for minutes exceeds it. Where its corner seats show a breach, the other seats are then skipped.
 */
const MOST_SAMPLES = 16_000_000;
/** The overhead of checking one window, counted in samples. */
const SAMPLES_PER_WINDOW = 500;

/** It is reused for each car of a train in turn, and overwrites its columns. */
export class CarSeats {
  readonly bounds: Required<Bounds>;
  /** Row by row, and from the left in each. */
  seats: Seat[] = [];
  forces!: CarForces;
  private readonly columns: Forces;

  constructor(
    private readonly train: Train,
    readonly steps: number,
  ) {
    this.columns = createForces(steps);
    const extremes = perAxis(this.columns, () => ({ min: 0, max: 0 }));
    this.bounds = { least: createForces(steps), most: createForces(steps), extremes };
  }

  /** Cars count from 0. */
  moveTo(car: number, forces: CarForces): this {
    const { train } = this;
    const { rowsPerCar, seatsPerRow } = train;
    this.forces = forces;
    this.seats = Array.from({ length: rowsPerCar * seatsPerRow }, (_, index) => {
      const [inCar, inRow] = [Math.floor(index / seatsPerRow), index % seatsPerRow];
      const row = car * rowsPerCar + inCar + 1;
      const isCorner = (inCar === 0 || inCar === rowsPerCar - 1) && (inRow === 0 || inRow === seatsPerRow - 1);
      return { row, seat: inRow + 1, aheadM: rowPlace(train, row).aheadM, leftM: seatLeftM(train, inRow), isCorner };
    });
    for (const axis of AXES) this.bound(axis);
    return this;
  }

  /** The force in the middle of the car, and its gradients to the left and ahead. With one row, the last is unused. */
  columnsOn(axis: Axis): Record<Exclude<keyof CarForces, 'steady'>, Float64Array> {
    const { middle, perMetreLeft, perMetreAhead } = this.forces;
    return {
      middle: middle[axis],
      perMetreLeft: perMetreLeft[axis],
      perMetreAhead: (perMetreAhead ?? perMetreLeft)[axis],
    };
  }

  /** Only the axes that are asked for are filled in, and the next call overwrites them. */
  forcesOn({ aheadM, leftM }: Seat, axes: readonly Axis[], { first, last }: Window): Forces {
    const { vertical, lateral, longitudinal } = this.columns;
    const forces = { vertical, lateral, longitudinal };
    for (const axis of axes) {
      const { middle, perMetreLeft, perMetreAhead } = this.columnsOn(axis);
      const column = this.columns[axis];
      for (let step = first; step <= last; step++) {
        column[step] = middle[step] + aheadM * perMetreAhead[step] + leftM * perMetreLeft[step];
      }
      forces[axis] = column.subarray(first, last + 1);
    }
    return forces;
  }

  /** Whether checking every seat in these windows fits this car's share of the budget. */
  canAfford(windows: readonly Window[]): boolean {
    const samples = windows.reduce((total, { first, last }) => total + last - first + SAMPLES_PER_WINDOW, 0);
    return samples * this.seats.length * this.train.cars <= MOST_SAMPLES;
  }

  private bound(axis: Axis): void {
    const { middle, perMetreLeft, perMetreAhead } = this.columnsOn(axis);
    const [least, most] = [this.bounds.least[axis], this.bounds.most[axis]];
    const { aheadM, leftM } = this.seats[0];
    let min = Infinity;
    let max = -Infinity;
    for (const { first, last } of gapsBetween(this.forces.steady, this.steps)) {
      for (let step = first; step <= last; step++) {
        const spreadG = Math.abs(aheadM * perMetreAhead[step]) + Math.abs(leftM * perMetreLeft[step]);
        const leastG = middle[step] - spreadG;
        const mostG = middle[step] + spreadG;
        least[step] = leastG;
        most[step] = mostG;
        if (leastG < min) min = leastG;
        if (mostG > max) max = mostG;
      }
    }
    for (const { first, last } of this.forces.steady) {
      least.fill(least[first], first, last);
      most.fill(most[first], first, last);
    }
    this.bounds.extremes[axis] = { min, max };
  }
}
