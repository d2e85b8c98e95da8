import type { Jet } from '../../math/easing';
import type { FreeCars } from './FreeCars';
import { type CarMotion, FREEDOMS, type Sway, type SwayColumns } from './sway';

/** Keeps what a train's cars do, step by step. */
export class SwayLog {
  private readonly sways: Sway[][] = [];
  private readonly immersionsM: (number | undefined)[][] = [];

  constructor(private readonly train: FreeCars) {}

  note(progress: { frontM: number; speedMps: number }, accelerationMps2: number): void {
    this.sways.push(this.train.swaysAt(progress, accelerationMps2));
    this.immersionsM.push(this.train.cars.map(({ immersionM }) => immersionM));
  }

  /** From the front car to the last, for so many steps from the first. */
  motions(steps = this.sways.length): CarMotion[] {
    const column = (read: (step: number) => number | undefined): Float64Array => {
      const values = new Float64Array(steps);
      for (let step = 0; step < steps; step++) values[step] = read(step) ?? 0;
      return values;
    };
    return this.train.cars.map(({ pivotM, immersionM }, car) => {
      const freedoms = FREEDOMS.filter((freedom) => this.sways[0][car][freedom]);
      const columnsOf = (part: keyof Jet): SwayColumns =>
        Object.fromEntries(freedoms.map((each) => [each, column((step) => this.sways[step][car][each]?.[part])]));
      return {
        pivotM,
        places: columnsOf('value'),
        rates: columnsOf('rate'),
        accelerations: columnsOf('slope'),
        ...(immersionM !== undefined && { immersionM: column((step) => this.immersionsM[step][car]) }),
      };
    });
  }
}
