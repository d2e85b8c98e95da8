// The few keyframes that follow a sampled curve.
import { betweenSorted, evenSteps } from '../../core';
import { EASINGS, type EasingName, type Keyframe, keyframe } from '../../sections';

const CHECKS = evenSteps(1, 24).slice(1, -1);
/** A leg is halved at most this often. */
const MAX_SPLITS = 3;

export interface Samples {
  places: number[];
  values: number[];
}

interface Leg {
  easing: EasingName;
  error: number;
}

const eased = (name: EasingName, u: number): number =>
  EASINGS[name].coefficients.reduceRight((total, coefficient) => (total + coefficient) * u, 0);

class KeyframeFitter {
  constructor(
    private readonly samples: Samples,
    private readonly tolerance: number,
  ) {}

  keyframesBetween(from: number, to: number, splits = MAX_SPLITS): Keyframe[] {
    const { easing, error } = this.legBetween(from, to);
    if (error <= this.tolerance || splits === 0) return [keyframe(to, this.valueAt(to), easing)];
    const errorIfSplitAt = (at: number): number =>
      Math.max(this.legBetween(from, at).error, this.legBetween(at, to).error);
    const places = CHECKS.slice(2, -2).map((u) => from + u * (to - from));
    const errors = places.map(errorIfSplitAt);
    const split = places[errors.indexOf(Math.min(...errors))];
    return [...this.keyframesBetween(from, split, splits - 1), ...this.keyframesBetween(split, to, splits - 1)];
  }

  private valueAt(place: number): number {
    return betweenSorted(this.samples.places, this.samples.values, place);
  }

  /** Where the easing makes little difference, it is the first, which is the usual one. */
  private legBetween(from: number, to: number): Leg {
    const [start, end] = [this.valueAt(from), this.valueAt(to)];
    const wanted = CHECKS.map((u) => this.valueAt(from + u * (to - from)));
    const legs = (Object.keys(EASINGS) as EasingName[]).map((easing) => ({
      easing,
      error: Math.max(...CHECKS.map((u, index) => Math.abs(start + (end - start) * eased(easing, u) - wanted[index]))),
    }));
    return legs.reduce((best, leg) => (leg.error < best.error - this.tolerance / 4 ? leg : best));
  }
}

/** There is a keyframe at each of `places`, which rise from above 0, and more between them where the curve needs it. */
export function keyframesThrough(samples: Samples, places: readonly number[], tolerance: number): Keyframe[] {
  const fitter = new KeyframeFitter(samples, tolerance);
  return places.flatMap((to, index) => fitter.keyframesBetween(places[index - 1] ?? 0, to));
}
