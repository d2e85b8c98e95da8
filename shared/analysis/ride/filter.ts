// The low-pass filter that rider limits are stated for: Butterworth, four poles, 5 Hz, one forward pass.

import { type Forces, perAxis, STEPS_PER_SECOND } from '../../dynamics';

const CORNER_HZ = 5;

/** The two pole pairs of a fourth-order Butterworth filter lie π/8 and 3π/8 from the real axis. */
const QUALITY_FACTORS = [Math.PI / 8, (3 * Math.PI) / 8].map((angleRad) => 1 / (2 * Math.cos(angleRad)));

/** How far a slow change comes out behind: each pole pair delays it by 1 / (Q·ω). About 0.083 s. */
export const FILTER_LAG_S = QUALITY_FACTORS.reduce(
  (lagS, quality) => lagS + 1 / (quality * 2 * Math.PI * CORNER_HZ),
  0,
);

export const FILTER_LAG_STEPS = Math.round(FILTER_LAG_S * STEPS_PER_SECOND);

/** A spike in the input disturbs the output for this long. */
export const FILTER_RINGING_S = 0.3;

/** Moves a filtered force back by the filter's lag, so that each value lines up with its cause. */
export function withoutLag(filtered: Float64Array): Float64Array {
  return filtered.map((_, step) => filtered[Math.min(step + FILTER_LAG_STEPS, filtered.length - 1)]);
}

/** The time of the ride that a time in the filtered forces stands for. */
export const beforeFilterS = (filteredS: number): number => Math.max(0, filteredS - FILTER_LAG_S);

/** y[i] = b0·(x[i] + 2·x[i−1] + x[i−2]) − a1·y[i−1] − a2·y[i−2] */
interface Biquad {
  b0: number;
  a1: number;
  a2: number;
}

/** The bilinear transform of each pole pair, pre-warped so that the corner stays at 5 Hz. */
export function lowPassStages(sampleRateHz: number): Biquad[] {
  const k = Math.tan((Math.PI * CORNER_HZ) / sampleRateHz);
  return QUALITY_FACTORS.map((quality) => {
    const scale = 1 / (1 + k / quality + k * k);
    return { b0: k * k * scale, a1: 2 * (k * k - 1) * scale, a2: (1 - k / quality + k * k) * scale };
  });
}

/** Both stages run in one pass, so that the processor can work on one while it waits for the other. */
export function lowPassInPlace(values: Float64Array, sampleRateHz: number): Float64Array {
  const [first, second] = lowPassStages(sampleRateHz);
  // The input, the first stage's output and the second's, one and two samples back.
  // Starting from the first sample, not from zero, keeps a resting 1 g from looking like a step.
  let x1 = values[0];
  let x2 = x1;
  let y1 = x1;
  let y2 = x1;
  let z1 = x1;
  let z2 = x1;
  for (let index = 0; index < values.length; index++) {
    const x = values[index];
    const y = first.b0 * (x + 2 * x1 + x2) - first.a2 * y2 - first.a1 * y1;
    const z = second.b0 * (y + 2 * y1 + y2) - second.a2 * z2 - second.a1 * z1;
    values[index] = z;
    x2 = x1;
    x1 = x;
    y2 = y1;
    y1 = y;
    z2 = z1;
    z1 = z;
  }
  return values;
}

export const lowPass = (samples: ArrayLike<number>, sampleRateHz: number): Float64Array =>
  lowPassInPlace(new Float64Array(samples), sampleRateHz);

export function lowPassForces(forces: Forces, sampleRateHz = STEPS_PER_SECOND): Forces {
  return perAxis(forces, (samples) => lowPass(samples, sampleRateHz));
}
