import type { Jet } from '../../core';
import { InputError, MAX_SWAYING_CAR_MINUTES } from '../../core';
import { STEPS_PER_SECOND } from '../train/clock';
import type { FreeCars, TrainPosition } from './FreeCars';
import { type FreeCar, STEADY } from './freeCar';
import type { CarMotion, Freedom, Sway, SwayColumns } from './sway';

const ENTRIES_PER_PAGE = 1024;

/** One car's motion, with an entry only for each step at which that differs from the step before. */
class CarLog {
  entries = 0;
  private readonly freedoms: Freedom[];
  private readonly jets: Jet[];
  /** An entry is a step, the immersion, and then each freedom's place, rate and acceleration. */
  readonly width: number;
  private readonly pages: Float64Array[] = [];
  private readonly last: Float64Array;
  /** The first step of each steady stretch, and the one after its last. */
  private readonly steadySteps: number[] = [];

  /** The car keeps `sway` up to date. */
  constructor(
    private readonly car: FreeCar,
    sway: Sway,
  ) {
    this.freedoms = Object.keys(sway) as Freedom[];
    this.jets = Object.values(sway);
    this.width = 2 + 3 * this.jets.length;
    this.last = new Float64Array(this.width);
  }

  noteSteady(step: number): void {
    const { steadySteps } = this;
    if (steadySteps.length > 0 && steadySteps[steadySteps.length - 1] === step) steadySteps[steadySteps.length - 1]++;
    else steadySteps.push(step, step + 1);
  }

  note(step: number): void {
    const { jets, last, width } = this;
    const immersionM = this.car.immersionM ?? 0;
    let isNew = last[1] !== immersionM;
    last[0] = step;
    last[1] = immersionM;
    for (let index = 0, at = 2; index < jets.length; index++, at += 3) {
      const { value, rate, slope } = jets[index];
      isNew ||= last[at] !== value || last[at + 1] !== rate || last[at + 2] !== slope;
      last[at] = value;
      last[at + 1] = rate;
      last[at + 2] = slope;
    }
    if (!isNew) return;
    const onPage = this.entries++ % ENTRIES_PER_PAGE;
    if (onPage === 0) this.pages.push(new Float64Array(ENTRIES_PER_PAGE * width));
    const page = this.pages[this.pages.length - 1];
    for (let at = 0; at < width; at++) page[onPage * width + at] = last[at];
  }

  /** `blank` hands out a column of zeros each time that it is called. */
  motion(steps: number, blank: () => Float64Array): CarMotion {
    const { pivotM, immersionM } = this.car;
    const columnsFrom = (first: number): SwayColumns =>
      Object.fromEntries(this.freedoms.map((freedom, index) => [freedom, this.column(first + 3 * index, blank())]));
    const isSteady = new Uint8Array(steps);
    for (let at = 0; at < this.steadySteps.length; at += 2)
      isSteady.fill(1, this.steadySteps[at], this.steadySteps[at + 1]);
    return {
      pivotM,
      places: columnsFrom(2),
      rates: columnsFrom(3),
      accelerations: columnsFrom(4),
      isSteady,
      ...(immersionM !== undefined && { immersionM: this.column(1, blank()) }),
    };
  }

  private column(at: number, values: Float64Array): Float64Array {
    let endStep = values.length;
    for (let entry = this.entries - 1; entry >= 0; entry--) {
      const page = this.pages[Math.floor(entry / ENTRIES_PER_PAGE)];
      const first = (entry % ENTRIES_PER_PAGE) * this.width;
      const value = page[first + at];
      const startStep = page[first] | 0;
      if (endStep - startStep === 1) values[startStep] = value;
      else if (value !== 0) values.fill(value, startStep, endStep);
      endStep = Math.min(endStep, startStep);
    }
    return values;
  }
}

const settled = ({ value }: Jet): Jet => ({ value: Math.abs(value) < STEADY ? 0 : value, rate: 0, slope: 0 });

/** Keeps what a train's cars do, step by step. */
export class SwayLog {
  private readonly logs: CarLog[] = [];
  private readonly wasSteady: boolean[] = [];
  private steps = 0;
  private isLimited = true;

  /** `trains` is the number on the circuit. They share the limit on stored motion equally. */
  constructor(
    private readonly train: FreeCars,
    private readonly trains = 1,
  ) {}

  note(position: TrainPosition, accelerationMps2: number): void {
    const { train, logs, wasSteady } = this;
    let entries = 0;
    for (let car = 0; car < train.cars.length; car++) {
      const isSteady = train.isSteady(car, accelerationMps2);
      if (isSteady && wasSteady[car]) logs[car].noteSteady(this.steps);
      else {
        const sway = train.swayOf(car, position, accelerationMps2);
        if (isSteady) for (const jet of Object.values(sway)) Object.assign(jet, settled(jet));
        logs[car] ??= new CarLog(train.cars[car], sway);
        logs[car].note(this.steps);
      }
      wasSteady[car] = isSteady;
      entries += logs[car].entries;
    }
    this.steps++;
    if (this.isLimited && entries * this.trains > MAX_SWAYING_CAR_MINUTES * 60 * STEPS_PER_SECOND) {
      throw new InputError(
        `the cars spin or bob for longer than the limit of ${MAX_SWAYING_CAR_MINUTES} minutes, ` +
          'added up over every car of every train. Use fewer cars or trains, or a shorter ride',
      );
    }
  }

  /** For the rest of a lap, after a ride that has kept within the limit. */
  liftLimit(): void {
    this.isLimited = false;
  }

  /** Each car's motion over the first `steps` steps, from the front car to the last. */
  motions(steps = this.steps): CarMotion[] {
    // In one large block, the pages that stay zero are never written, and take up no memory.
    const block = new Float64Array(this.logs.length * (this.logs[0].width - 1) * steps);
    let used = 0;
    const blank = (): Float64Array => block.subarray(steps * used++, steps * used);
    return this.logs.map((log) => log.motion(steps, blank));
  }
}
