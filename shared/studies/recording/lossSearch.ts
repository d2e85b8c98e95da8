// The search for the losses, with all else that a recording leaves unknown: entry speeds, a tilt and a gain.
import { Vector3 } from 'three';
import { dot, leastSquares, solveSymmetric, type Unknown } from '../../core';
import { TRAIN_FIELDS } from '../../dynamics';
import type { Simulated } from './align';
import {
  type CoastingSegment,
  coast,
  type Entry,
  forcesOn,
  frictionPerDragM,
  type LossCoefficients,
  sensorOf,
} from './coastingModel';

/**
 * The values that all segments share: the whole loss, the drag, the phone's tilt about three axes, and its gain. Each
 * has a Gaussian prior about its starting value, which settles what the recording cannot.
 *
 * Timing shows the whole loss very sharply, and its split only faintly. Friction and drag themselves would make a long,
 * narrow valley to search, so the first value is the friction that would do the work of both.
 */
const SHARED = [
  { min: 0, max: TRAIN_FIELDS.friction.max, scale: 0.003, priorSd: 0.05 },
  { min: 0, max: TRAIN_FIELDS.dragPerM.max, scale: 0.0001, priorSd: 0.00012 },
  ...Array.from({ length: 3 }, () => ({ min: -0.5, max: 0.5, scale: 0.05, priorSd: 0.05 })),
  { min: 0.7, max: 1.3, scale: 0.05, priorSd: 0.03 },
];
const ENTRY_SCALES = [2, 0.5];
/** The standard deviation of the train's place at each sample, as the alignment gives it. */
const PLACE_SD_M = 2;
const LEAST_NOISE_G = 0.005;
const ROUNDS_OF_TRIALS = 12;

export class LossSearch {
  /** The shared values, and then each segment's place and speed of entry. */
  private values: number[];
  private readonly frictionPerDragM: number;
  private readonly expected: number[];
  /** Most trials change one segment, or none, so the forces of recent ones are kept. */
  private readonly recent = new Map<string, Vector3[]>();

  constructor(
    private readonly ride: Simulated,
    private readonly segments: CoastingSegment[],
    readonly row: number,
    start?: number[],
  ) {
    const { friction, dragPerM } = ride.train;
    this.frictionPerDragM = frictionPerDragM(ride);
    this.expected = [friction + this.frictionPerDragM * dragPerM, dragPerM, 0, 0, 0, 1];
    this.values = start ?? [...this.expected, ...segments.flatMap(({ entry }) => [entry.frontM, entry.speedMps])];
  }

  get losses(): LossCoefficients {
    return this.lossesIn(this.values);
  }

  /** The train moves alike whichever row is ridden, so this search's answer is a good start for another row's. */
  inRow(row: number): LossSearch {
    return new LossSearch(this.ride, this.segments, row, this.values);
  }

  /** Gets near the answer from anywhere, where matching forces could settle on the wrong hill. */
  matchPlaces(): void {
    this.minimise((values) =>
      this.segments.flatMap((segment, index) => {
        const { frontM } = coast(this.ride, segment, this.lossesIn(values), entryIn(values, index));
        return segment.samples.map((sample) => (frontM[sample.step] - sample.frontM) / PLACE_SD_M);
      }),
    );
  }

  matchForces(): void {
    this.minimise(this.weightedResiduals());
  }

  /** The root mean square of the residuals. */
  missG(): number {
    const residuals = this.residualsG(this.values);
    return Math.sqrt(dot(residuals, residuals) / residuals.length);
  }

  /** One standard error of each, from the curvature of the sum of squares. */
  errors(): LossCoefficients {
    const residualsAt = this.withPriors(this.weightedResiduals());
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

  private lossesIn([whole, dragPerM]: number[]): LossCoefficients {
    return { friction: Math.max(0, whole - this.frictionPerDragM * dragPerM), dragPerM };
  }

  private residualsG(values: number[]): number[] {
    const sensed = sensorOf(new Vector3().fromArray(values, 2), values[5]);
    return this.segments.flatMap((segment, index) =>
      this.forcesOf(values, index).flatMap((forceG, sample) =>
        sensed(forceG).sub(segment.samples[sample].forceG).toArray(),
      ),
    );
  }

  /** Residuals with an autocorrelation of ρ from one sample to the next are worth (1 − ρ) / (1 + ρ) as many independent ones. */
  private weightedResiduals(): (values: number[]) => number[] {
    const residuals = this.residualsG(this.values);
    const autocorrelation = Math.min(
      0.98,
      Math.max(0, dot(residuals.slice(3), residuals.slice(0, -3)) / (dot(residuals, residuals) || 1)),
    );
    const noiseG = Math.max(LEAST_NOISE_G, this.missG()) * Math.sqrt((1 + autocorrelation) / (1 - autocorrelation));
    return (values) => this.residualsG(values).map((missG) => missG / noiseG);
  }

  private forcesOf(values: number[], index: number): Vector3[] {
    const [losses, entry, segment] = [this.lossesIn(values), entryIn(values, index), this.segments[index]];
    const key = JSON.stringify([index, losses, entry]);
    const forces =
      this.recent.get(key) ?? forcesOn(this.ride, segment, coast(this.ride, segment, losses, entry), this.row);
    this.recent.delete(key);
    this.recent.set(key, forces);
    const [oldest] = this.recent.keys();
    if (this.recent.size > 4 * this.segments.length) this.recent.delete(oldest);
    return forces;
  }

  private unknowns(): Unknown[] {
    return this.values.map((start, index) => ({
      start,
      ...(SHARED[index] ?? { min: -Infinity, max: Infinity, scale: ENTRY_SCALES[(index - SHARED.length) % 2] }),
    }));
  }

  private withPriors(dataResidualsAt: (values: number[]) => number[]): (values: number[]) => number[] {
    return (values) => [
      ...dataResidualsAt(values),
      ...SHARED.map(({ priorSd }, index) => (values[index] - this.expected[index]) / priorSd),
    ];
  }

  private minimise(dataResidualsAt: (values: number[]) => number[]): void {
    const maxTrials = ROUNDS_OF_TRIALS * this.values.length;
    this.values =
      leastSquares({ unknowns: this.unknowns(), residualsAt: this.withPriors(dataResidualsAt), maxTrials })?.values ??
      this.values;
  }
}

function entryIn(values: number[], segment: number): Entry {
  const [frontM, speedMps] = values.slice(SHARED.length + 2 * segment);
  return { frontM, speedMps };
}
