// Where a recording does not show the true force: gaps between samples, and peaks beyond the sensor's range.

import type { Period } from '../../analysis';
import { COARSE_HZ, describeTime, type IndexRange, lengthS, runsWhere, type Samples } from '../../analysis';
import { extremesOf } from '../../core';
import { type Phases, type SteadyPeriod, secondsOf, steadyBefore } from './phases';

/** No accelerometer's range is less than 2 g. */
const LEAST_RANGE_G = 1.9;
/** Shares of the highest reading. Clipped samples crowd into the first band, and outnumber those in the second. */
const BANDS = { top: 0.001, below: 0.015 };
/** Rounding flattens a true peak too, but that spends longer in the next four rounding steps down than in the top one. */
const ROUNDING_STEPS = 4.5;
const FEWEST_CLIPPED = 5;

const RANGES_G = [2, 4, 8, 16];
const RANGE_SLACK = 0.03;
/** A clipped force runs into its flat top at least this steeply, where a held one rounds off. */
const LEAST_CUT_GPS = 1;

export const meets = (one: Period, other: Period): boolean => one.startS <= other.endS && other.startS <= one.endS;

export function describeGaps(gaps: Period[]): string[] {
  if (gaps.length === 0) return [];
  const longest = gaps.reduce((most, gap) => (lengthS(gap) > lengthS(most) ? gap : most));
  const where = `${describeTime(lengthS(longest))}, at ${describeTime(longest.startS)} in the file`;
  const what = gaps.length > 1 ? `${gaps.length} gaps during the ride, the longest of` : 'a gap during the ride of';
  return [`The recording has ${what} ${where}, so the forces there are not known.`];
}

/** A ride whose strong forces come this near to an end of the file was not recorded whole. */
const LEAST_CALM_S = 1;
/** A ride may run this long from one strong force to the next, so a file that is never at rest before then began in it. */
const LONGEST_LULL_S = 8;
/** A steady turn makes the force larger than gravity by more than this share. */
const REST_WITHIN = 0.04;

export function describeCutShort(phases: Phases): string[] {
  const { strongForces, blocks } = phases;
  if (!strongForces) return [];
  const isBrief = (calm: IndexRange): boolean => secondsOf(calm) < LEAST_CALM_S;
  const isRest = ({ forceG }: SteadyPeriod): boolean => Math.abs(forceG.length() / phases.restingG - 1) < REST_WITHIN;
  const lead = { from: 0, to: strongForces.from };
  const isUnderWay = secondsOf(lead) < LONGEST_LULL_S && !steadyBefore(phases).some(isRest);
  return [
    ...(isBrief(lead) || isUnderWay ? ['The recording starts during the ride.'] : []),
    ...(isBrief({ from: strongForces.to, to: blocks.length }) ? ['The recording stops during the ride.'] : []),
  ];
}

/** Of a trim that was chosen by hand. One that falls in a pause between two rides cuts neither. */
export function describeTrimmedShort({ strongForces }: Phases, { startS, endS }: Period, pauses: Period[]): string[] {
  if (!strongForces) return [];
  const isInRide = (timeS: number): boolean => !pauses.some((pause) => meets(pause, { startS: timeS, endS: timeS }));
  return [
    ...(startS > strongForces.from / COARSE_HZ && isInRide(startS) ? ['The trim cuts off the start of the ride.'] : []),
    ...(endS < strongForces.to / COARSE_HZ && isInRide(endS) ? ['The trim cuts off the end of the ride.'] : []),
  ];
}

/** The least by which one reading differs from the last. */
function roundingOfG(values: Float64Array): number {
  return values.reduce(
    (least, value, index) => Math.min(least, Math.abs(value - values[index - 1]) || Infinity),
    Infinity,
  );
}

/** How steeply the values enter and leave their flat tops, on average. */
function cutSlopeGps(timesS: Float64Array, values: Float64Array, tops: IndexRange[]): number {
  const slopesGps = tops
    .flatMap(({ from, to }) => [from - 1, to - 1])
    .filter((index) => index >= 0 && index < values.length - 1)
    .map((index) => Math.abs(values[index + 1] - values[index]) / (timesS[index + 1] - timesS[index]));
  return slopesGps.reduce((sum, slope) => sum + slope, 0) / slopesGps.length;
}

/** A sensor's noise moves most samples, and it clips at one of a few ranges. Made-up forces do neither. */
function mayBeSensed(values: Float64Array, extremeG: number): boolean {
  const moves = values.reduce((sum, value, index) => sum + Number(value !== values[index - 1]), 0);
  return (
    moves > values.length / 2 || RANGES_G.some((rangeG) => Math.abs(Math.abs(extremeG) / rangeG - 1) < RANGE_SLACK)
  );
}

export interface Clipping {
  periods: Period[];
  note: string;
}

/**
 * Each way in which an axis clips. A file on the rider's axes may be a simulation, in which a force can really be held
 * dead level, so there a flat top counts only if it is cut off sharply, as by a sensor.
 */
export function clippingIn({ timesS, axes }: Samples, isOnRiderAxes: boolean): Clipping[] {
  const names = isOnRiderAxes ? ['lateral', 'vertical', 'longitudinal'] : ['x', 'y', 'z'];
  const clippingOf = (values: Float64Array, extremeG: number, axisName: string): Clipping[] => {
    if (Math.abs(extremeG) < LEAST_RANGE_G) return [];
    const countWithin = (band: number): number =>
      values.reduce((sum, value) => sum + Number(value / extremeG > 1 - band), 0);
    const clipped = countWithin(BANDS.top);
    const below = Math.max(BANDS.below, (ROUNDING_STEPS * roundingOfG(values)) / Math.abs(extremeG));
    if (clipped < FEWEST_CLIPPED || clipped <= countWithin(below) - clipped) return [];
    const tops = runsWhere(values.length, (index) => values[index] / extremeG > 1 - BANDS.top);
    if (isOnRiderAxes && !(cutSlopeGps(timesS, values, tops) >= LEAST_CUT_GPS && mayBeSensed(values, extremeG)))
      return [];
    const periods = tops.map(({ from, to }) => ({ startS: timesS[from], endS: timesS[to - 1] }));
    const fault = `The sensor’s ${axisName} axis clips at ${Math.abs(extremeG).toFixed(2)} g in ${clipped} samples`;
    return [{ periods, note: `${fault}, so the true peaks are higher than those shown.` }];
  };
  return axes.flatMap((values, axis) => {
    const { min, max } = extremesOf(values);
    return [Math.min(min, 0), Math.max(max, 0)].flatMap((extremeG) => clippingOf(values, extremeG, names[axis]));
  });
}
