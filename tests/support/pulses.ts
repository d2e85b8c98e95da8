// Forces written as straight lines between corners.
import { checkLimits } from '../../shared/analysis/limits/checkLimits';

/** Corners are [seconds since the last corner, value]. The last value is held to the end. */
export function polyline(startValue, corners, rateHz, durationS) {
  const values = new Float64Array(Math.round(durationS * rateHz) + 1).fill(startValue);
  let [fromS, from] = [0, startValue];
  for (const [afterS, to] of corners) {
    for (let index = Math.ceil(fromS * rateHz); index < values.length; index++) {
      values[index] = from + (to - from) * Math.min(1, (index / rateHz - fromS) / afterS);
    }
    [fromS, from] = [fromS + afterS, to];
  }
  return values;
}

/** A second at rest, a jump to the value, the time held, and a jump back. */
export const square = (restG, valueG, heldS) => [
  [1, restG],
  [0.001, valueG],
  [heldS, valueG],
  [0.001, restG],
];

export function forcesOf({ vertical = [], lateral = [], longitudinal = [] }, rateHz = 1000, durationS = 16) {
  return {
    vertical: polyline(1, vertical, rateHz, durationS),
    lateral: polyline(0, lateral, rateHz, durationS),
    longitudinal: polyline(0, longitudinal, rateHz, durationS),
  };
}

/** The corners stand for forces that have been filtered already. */
export const breachesOf = (corners, restraint = 'lapBar') => checkLimits(forcesOf(corners), 1000, restraint);
