/** The indices of the ends, and of the lowest and highest entry of each bucket, in order: a thinning that loses no peak. */
export function peakSteps(column: ArrayLike<number>, buckets: number, first = 0, last = column.length - 1): number[] {
  const bucketSize = Math.ceil((last - first + 1) / buckets);
  const steps = [first];
  const keep = (step: number): void => {
    if (step !== steps[steps.length - 1]) steps.push(step);
  };
  for (let start = first; start <= last; start += bucketSize) {
    const end = Math.min(last, start + bucketSize - 1);
    let lowest = start;
    let highest = start;
    for (let step = start + 1; step <= end; step++) {
      if (column[step] < column[lowest]) lowest = step;
      if (column[step] > column[highest]) highest = step;
    }
    keep(Math.min(lowest, highest));
    keep(Math.max(lowest, highest));
  }
  keep(last);
  return steps;
}
