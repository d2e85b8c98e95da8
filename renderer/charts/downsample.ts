import { STEP_S } from '../../shared/ride/clock';

export interface ChartPoint {
  timeS: number;
  value: number;
}

/** The lowest and highest sample of each bucket, in time order, so that no peak is lost however short it is. */
export function downsample(column: ArrayLike<number>, buckets: number, scale = 1): ChartPoint[] {
  const bucketSize = Math.ceil(column.length / buckets);
  const steps = new Set([0]);
  for (let start = 0; start < column.length; start += bucketSize) {
    let lowest = start;
    let highest = start;
    for (let step = start; step < Math.min(column.length, start + bucketSize); step++) {
      if (column[step] < column[lowest]) lowest = step;
      if (column[step] > column[highest]) highest = step;
    }
    steps.add(Math.min(lowest, highest)).add(Math.max(lowest, highest));
  }
  steps.add(column.length - 1);
  return Array.from(steps, (step) => ({ timeS: step * STEP_S, value: column[step] * scale }));
}
