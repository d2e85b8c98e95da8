// The search for the losses, with all else that a recording leaves unknown: entry speeds, a tilt and a gain.
import { Vector3 } from 'three';
import { dot, leastSquares, solveSymmetric, type Unknown } from '../../core';
import { TRAIN_FIELDS } from '../../dynamics';
import type { Simulated } from './align';
import { coast, type Entry, forcesOn, frictionPerDragM, type Losses, type Stretch, sensorOf } from './coastingModel';

/**
 * The values that all stretches share: the whole loss, the drag, the phone's tilt about three axes, and its gain. Each
 * is held near its start as by one measurement with the given doubt, which settles what the recording cannot.
 *
 * Timing shows the whole loss very sharply, and its split only faintly. Friction and drag themselves would make a long,
 * narrow valley to search, so the first value is the friction that would do the work of both.
 */
const SHARED = [
  { min: 0, max: TRAIN_FIELDS.friction.max, scale: 0.003, doubt: 0.05 },
  { min: 0, max: TRAIN_FIELDS.dragPerM.max, scale: 0.0001, doubt: 0.00012 },
  ...Array.from({ length: 3 }, () => ({ min: -0.5, max: 0.5, scale: 0.05, doubt: 0.05 })),
  { min: 0.7, max: 1.3, scale: 0.05, doubt: 0.03 },
];
const ENTRY_SCALES = [2, 0.5];
/** How well the alignment places the train, as one measurement for each moment. */
const PLACE_DOUBT_M = 2;
const LEAST_NOISE_G = 0.005;
const ROUNDS_OF_TRIALS = 12;

export class LossSearch {
  /** The shared values, and then each stretch's place and speed of entry. */
  private values: number[];
  private readonly frictionPerDragM: number;
  private readonly expected: number[];
  /** Most trials change one stretch, or none, so the forces of recent ones are kept. */
  private readonly recent = new Map<string, Vector3[]>();

  constructor(
    private readonly ride: Simulated,
    private readonly stretches: Stretch[],
    readonly row: number,
    start?: number[],
  ) {
    const { friction, dragPerM } = ride.train;
    this.frictionPerDragM = frictionPerDragM(ride);
    this.expected = [friction + this.frictionPerDragM * dragPerM, dragPerM, 0, 0, 0, 1];
    this.values = start ?? [...this.expected, ...stretches.flatMap(({ entry }) => [entry.frontM, entry.speedMps])];
  }

  get losses(): Losses {
    return this.lossesIn(this.values);
  }

  /** The train moves alike whichever row is ridden, so this search's answer is a good start for another row's. */
  inRow(row: number): LossSearch {
    return new LossSearch(this.ride, this.stretches, row, this.values);
  }

  /** Gets near the answer from anywhere, where matching forces could settle on the wrong hill. */
  matchPlaces(): void {
    this.minimise((values) =>
      this.stretches.flatMap((stretch, index) => {
        const { frontM } = coast(this.ride, stretch, this.lossesIn(values), entryIn(values, index));
        return stretch.moments.map((moment) => (frontM[moment.step] - moment.frontM) / PLACE_DOUBT_M);
      }),
    );
  }

  matchForces(): void {
    this.minimise(this.weighedMisses());
  }

  /** The root mean square of what the model misses by. */
  missG(): number {
    const misses = this.missesG(this.values);
    return Math.sqrt(dot(misses, misses) / misses.length);
  }

  /** One standard error of each, from the curvature of the sum of squares. */
  errors(): Losses {
    const residualsAt = this.withDoubts(this.weighedMisses());
    const residuals = residualsAt(this.values);
    const PROBE = 0.001;
    const unknowns = this.unknowns();
    const columns = unknowns.map(({ scale, start }, index) =>
      residualsAt(this.values.with(index, start + PROBE * scale)).map((value, row) => (value - residuals[row]) / PROBE),
    );
    const normal = columns.map((a, row) => columns.map((b, index) => dot(a, b) + (row === index ? 1e-6 : 0)));
    // The variance of a sum with weights w is wᵀ(JᵀJ)⁻¹w.
    const errorOf = (...weights: number[]): number => {
      const scaled = unknowns.map(({ scale }, index) => scale * (weights[index] ?? 0));
      return Math.sqrt(Math.abs(dot(scaled, solveSymmetric(normal, scaled))));
    };
    return { friction: errorOf(1, -this.frictionPerDragM), dragPerM: errorOf(0, 1) };
  }

  private lossesIn([whole, dragPerM]: number[]): Losses {
    return { friction: Math.max(0, whole - this.frictionPerDragM * dragPerM), dragPerM };
  }

  private missesG(values: number[]): number[] {
    const sensed = sensorOf(new Vector3().fromArray(values, 2), values[5]);
    return this.stretches.flatMap((stretch, index) =>
      this.forcesOf(values, index).flatMap((forceG, moment) =>
        sensed(forceG).sub(stretch.moments[moment].forceG).toArray(),
      ),
    );
  }

  /** Misses that run on from one moment to the next are worth (1 − ρ) / (1 + ρ) as many independent ones. */
  private weighedMisses(): (values: number[]) => number[] {
    const misses = this.missesG(this.values);
    const persistence = Math.min(
      0.98,
      Math.max(0, dot(misses.slice(3), misses.slice(0, -3)) / (dot(misses, misses) || 1)),
    );
    const noiseG = Math.max(LEAST_NOISE_G, this.missG()) * Math.sqrt((1 + persistence) / (1 - persistence));
    return (values) => this.missesG(values).map((missG) => missG / noiseG);
  }

  private forcesOf(values: number[], index: number): Vector3[] {
    const [losses, entry, stretch] = [this.lossesIn(values), entryIn(values, index), this.stretches[index]];
    const key = JSON.stringify([index, losses, entry]);
    const forces =
      this.recent.get(key) ?? forcesOn(this.ride, stretch, coast(this.ride, stretch, losses, entry), this.row);
    this.recent.delete(key);
    this.recent.set(key, forces);
    const [oldest] = this.recent.keys();
    if (this.recent.size > 4 * this.stretches.length) this.recent.delete(oldest);
    return forces;
  }

  private unknowns(): Unknown[] {
    return this.values.map((start, index) => ({
      start,
      ...(SHARED[index] ?? { min: -Infinity, max: Infinity, scale: ENTRY_SCALES[(index - SHARED.length) % 2] }),
    }));
  }

  private withDoubts(missesAt: (values: number[]) => number[]): (values: number[]) => number[] {
    return (values) => [
      ...missesAt(values),
      ...SHARED.map(({ doubt }, index) => (values[index] - this.expected[index]) / doubt),
    ];
  }

  private minimise(missesAt: (values: number[]) => number[]): void {
    const maxTrials = ROUNDS_OF_TRIALS * this.values.length;
    this.values =
      leastSquares({ unknowns: this.unknowns(), residualsAt: this.withDoubts(missesAt), maxTrials })?.values ??
      this.values;
  }
}

function entryIn(values: number[], stretch: number): Entry {
  const [frontM, speedMps] = values.slice(SHARED.length + 2 * stretch);
  return { frontM, speedMps };
}
