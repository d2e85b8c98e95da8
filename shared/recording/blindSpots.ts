// Where a recording does not show the true force: gaps between samples, and peaks beyond the sensor's range.
import { counted } from '../errors';
import { GAP_S } from '../formats/recordingCsv';
import { extremesOf } from '../math/scalar';
import type { Period } from './options';
import { describeTime, runsWhere, type Samples } from './signal';

/** No accelerometer's range is less than 2 g. */
const LEAST_RANGE_G = 1.9;
/** Shares of the highest reading. Clipped samples crowd into the first band, and outnumber those in the second. */
const BANDS = { top: 0.001, below: 0.015 };
const FEWEST_CLIPPED = 5;

export interface BlindSpots {
  periods: Period[];
  notes: string[];
}

const lengthS = ({ startS, endS }: Period): number => endS - startS;

export function gapsIn({ timesS }: Pick<Samples, 'timesS'>): BlindSpots {
  const periods: Period[] = [];
  for (let index = 1; index < timesS.length; index++) {
    if (timesS[index] - timesS[index - 1] > GAP_S) periods.push({ startS: timesS[index - 1], endS: timesS[index] });
  }
  if (periods.length === 0) return { periods, notes: [] };
  const longest = periods.reduce((most, gap) => (lengthS(gap) > lengthS(most) ? gap : most));
  const where = `the longest of ${describeTime(lengthS(longest))} at ${describeTime(longest.startS)} in the file`;
  return {
    periods,
    notes: [`Drew a straight line across ${counted(periods.length, 'gap')} of over ${GAP_S} s, ${where}.`],
  };
}

function clippingOf(timesS: Float64Array, values: Float64Array, extremeG: number, axisName: string): BlindSpots[] {
  if (Math.abs(extremeG) < LEAST_RANGE_G) return [];
  const countWithin = (band: number): number =>
    values.reduce((sum, value) => sum + Number(value / extremeG > 1 - band), 0);
  const clipped = countWithin(BANDS.top);
  if (clipped < FEWEST_CLIPPED || clipped <= countWithin(BANDS.below) - clipped) return [];
  const periods = runsWhere(values.length, (index) => values[index] / extremeG > 1 - BANDS.top).map(({ from, to }) => ({
    startS: timesS[from],
    endS: timesS[to - 1],
  }));
  const fault = `The sensor’s ${axisName} axis clips at ${Math.abs(extremeG).toFixed(2)} g in ${clipped} samples`;
  return [{ periods, notes: [`${fault}, so the true peaks are higher than those shown.`] }];
}

export function clippingIn({ timesS, axes }: Samples): BlindSpots {
  const found = axes.flatMap((values, axis) => {
    const { min, max } = extremesOf(values);
    return [Math.min(min, 0), Math.max(max, 0)].flatMap((extremeG) =>
      clippingOf(timesS, values, extremeG, 'xyz'[axis]),
    );
  });
  return { periods: found.flatMap(({ periods }) => periods), notes: found.flatMap(({ notes }) => notes) };
}
