// The low-pass filter that rider limits are stated for: Butterworth, four poles, 5 Hz, one forward pass.
import { STEPS_PER_SECOND } from '../ride/clock';
import { type Forces, perAxis } from '../ride/seatForces';

const CORNER_HZ = 5;

/** The two pole pairs of a fourth-order Butterworth filter lie π/8 and 3π/8 from the real axis. */
const QUALITY_FACTORS = [Math.PI / 8, (3 * Math.PI) / 8].map((angleRad) => 1 / (2 * Math.cos(angleRad)));

/** How far a slow change comes out behind: each pole pair delays it by 1 / (Q·ω). About 0.083 s. */
export const FILTER_LAG_S = QUALITY_FACTORS.reduce(
  (lagS, quality) => lagS + 1 / (quality * 2 * Math.PI * CORNER_HZ),
  0,
);

/** The time of the ride that a time in the filtered forces stands for. */
export const beforeFilterS = (filteredS: number): number => Math.max(0, filteredS - FILTER_LAG_S);

/** y[i] = b0·(x[i] + 2·x[i−1] + x[i−2]) − a1·y[i−1] − a2·y[i−2] */
export interface Biquad {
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

export function lowPass(samples: ArrayLike<number>, sampleRateHz: number): Float64Array {
  const values = new Float64Array(samples);
  for (const { b0, a1, a2 } of lowPassStages(sampleRateHz)) {
    // Starting from the first sample, not from zero, keeps a resting 1 g from looking like a step.
    let x1 = values[0];
    let x2 = x1;
    let y1 = x1;
    let y2 = x1;
    for (let index = 0; index < values.length; index++) {
      const x = values[index];
      values[index] = b0 * (x + 2 * x1 + x2) - a1 * y1 - a2 * y2;
      x2 = x1;
      x1 = x;
      y2 = y1;
      y1 = values[index];
    }
  }
  return values;
}

export function lowPassForces(forces: Forces, sampleRateHz = STEPS_PER_SECOND): Forces {
  return perAxis(forces, (samples) => lowPass(samples, sampleRateHz));
}
