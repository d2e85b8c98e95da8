// Reading figures off the columns of a ride.
import assert from 'node:assert';

export const maxOf = (values) => values.reduce((max, value) => Math.max(max, value), -Infinity);
export const minOf = (values) => values.reduce((min, value) => Math.min(min, value), Infinity);
export const peakOf = (values) => Math.max(maxOf(values), -minOf(values));

export const differences = (first, second) => first.map((value, index) => value - second[index]);
export const changesOf = (values) => differences(values.slice(1), values);

export function expectNear(actual, expected, tolerance) {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** The fractional step at which a column first rises to a value. */
export function stepReaching(column, value) {
  const after = column.findIndex((entry) => entry >= value);
  if (after < 0) throw new Error(`The column never reaches ${value}.`);
  return after === 0 ? 0 : after - (column[after] - value) / (column[after] - column[after - 1]);
}

function valueAt(column, step) {
  const before = Math.floor(step);
  const after = Math.min(before + 1, column.length - 1);
  return column[before] + (step - before) * (column[after] - column[before]);
}

/** A column's value as the front car first passes a place. */
export const passing = (report, column, distanceM) => valueAt(column, stepReaching(report.run.frontM, distanceM));

export const speedPassing = (report, distanceM) => passing(report, report.run.speedMps, distanceM);

/** A column's entries while the report's row is between two places. */
export function between(report, column, fromM, toM = Infinity) {
  const { distanceM } = report.trace;
  return column.filter((_, step) => distanceM[step] >= fromM && distanceM[step] <= toM);
}

/** The mean time between a column's rises through 0, in seconds. */
export function periodOf(values) {
  const rises = [...values.keys()]
    .filter((step) => values[step - 1] < 0 && values[step] >= 0)
    .map((step) => step - values[step] / (values[step] - values[step - 1]));
  assert(rises.length > 1, 'The column does not swing.');
  return (rises.at(-1) - rises[0]) / (rises.length - 1) / 60;
}
