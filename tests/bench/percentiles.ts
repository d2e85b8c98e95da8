/** By nearest rank. */
export const percentileOf = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];

export const medianOf = (values) => percentileOf(values, 50);
