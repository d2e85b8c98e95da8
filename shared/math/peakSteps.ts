/** The indices of the ends, and of the lowest and highest entry of each bucket, in order: a thinning that loses no peak. */
export function peakSteps(column: ArrayLike<number>, buckets: number): number[] {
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
  return [...steps.add(column.length - 1)];
}
