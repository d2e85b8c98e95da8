// Gaps that a logger has filled in: with zeros, with its last reading, or with a straight line.
import { Vector3 } from 'three';
import { describeTime, type IndexRange, meanOf, medianOf, quantileOf, runsWhere, stepsOf } from '../../analysis';
import { lerp } from '../../core';
import { type Rows, withoutRows } from './rows';

const SHORTEST = { lengthS: 1, rows: 8 };
/** Rows that were filled in are at least this many times smoother than those that were measured. */
const SMOOTHER = 10;
/** These are shares of the force, whose unit is not yet known. Less noise than this may be only rounding. */
const LEAST_NOISE = 0.002;
const STILL_WITHIN = 0.03;
/** A sensor whose noise is less than this many of its steps may truly hold one reading. */
const LEAST_NOISE_STEPS = 2;
/** White noise is about as rough as it is wide. A motion, such as walking, is less so than this share. */
const LEAST_RANDOM = 0.6;

/** How far each row lies from the straight line between its neighbours. */
function roughnessOf({ times, axes }: Rows): Float64Array {
  return times.map((timeS, row) => {
    if (row === 0 || row === times.length - 1) return 0;
    const share = (timeS - times[row - 1]) / (times[row + 1] - times[row - 1]);
    let sum = 0;
    for (const values of axes) sum += (values[row] - lerp(values[row - 1], values[row + 1], share)) ** 2;
    return Math.sqrt(sum);
  });
}

const resolutionOf = ({ axes }: Rows): number =>
  Math.min(
    ...axes.map((values) =>
      stepsOf(values).reduce((least, step) => Math.min(least, Math.abs(step) || least), Infinity),
    ),
  );

/** The roughness of the quietest still seconds outside `smooth`. It is 0 for made-up forces. */
function noiseOf({ times, axes: [x, y, z] }: Rows, roughness: Float64Array, smooth: IndexRange[]): number {
  const isSmooth = new Uint8Array(times.length);
  for (const { from, to } of smooth) isSmooth.fill(1, from, to);
  const seconds: { force: Vector3; rough: number; isRandom: boolean }[] = [];
  for (let from = 0, to = 0; from < times.length; from = to) {
    const forces: Vector3[] = [];
    for (; times[to] < times[from] + 1; to++) forces.push(new Vector3(x[to], y[to], z[to]));
    if (isSmooth.subarray(from, to).includes(1)) continue;
    const [force, rough] = [meanOf(forces), medianOf(roughness.subarray(from, to))];
    const spread = medianOf(forces.map((each) => each.distanceTo(force)));
    seconds.push({ force, rough, isRandom: rough > LEAST_RANDOM * spread });
  }
  const still = seconds.filter(({ force }, second) =>
    [seconds[second - 1], seconds[second + 1]].every(
      (other) => other && other.force.distanceTo(force) < STILL_WITHIN * force.length(),
    ),
  );
  const quiet = still.sort((a, b) => a.rough - b.rough)[Math.floor(still.length / 10)];
  return quiet?.isRandom && quiet.rough > LEAST_NOISE * quiet.force.length() ? quiet.rough : 0;
}

/** A sensor that is noisy even at rest never draws a straight line. `rows.times` rise, in seconds. */
export function withoutFilledGaps(rows: Rows): Rows {
  const { times } = rows;
  const roughness = roughnessOf(rows);
  const mostRough = quantileOf(roughness, 0.75) / SMOOTHER;
  const smooth = runsWhere(times.length, (row) => roughness[row] <= mostRough).filter(
    ({ from, to }) => to - from >= SHORTEST.rows && times[to - 1] - times[from] >= SHORTEST.lengthS,
  );
  if (smooth.length === 0) return rows;
  const noise = noiseOf(rows, roughness, smooth);
  if (noise < LEAST_NOISE_STEPS * resolutionOf(rows)) return rows;
  // The file's first rows stay, as its times count from them.
  const filled = smooth.filter(({ from, to }) => from > 1 && SMOOTHER * medianOf(roughness.subarray(from, to)) < noise);
  if (filled.length === 0) return rows;
  const isFilled = new Uint8Array(times.length);
  // The rows at each end of a line are corners, and belong to it.
  for (const { from, to } of filled) isFilled.fill(1, from - 1, to + 1);
  const totalS = filled.reduce((sum, { from, to }) => sum + times[to - 1] - times[from], 0);
  return withoutRows(rows, (row) => isFilled[row] === 1, `(${describeTime(totalS)}) that the logger filled in`);
}
