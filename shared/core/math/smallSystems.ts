// Linear algebra on a handful of numbers.
import { BandMatrix } from './bandMatrix';

export const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((total, value, index) => total + value * b[index], 0);

/** The x of A·x = b, for a symmetric positive definite A. */
export function solveSymmetric(rows: readonly number[][], rightHandSide: readonly number[]): number[] {
  const matrix = new BandMatrix(rows.length, rows.length);
  for (const [row, cells] of rows.entries()) {
    for (let column = 0; column <= row; column++) matrix.add(row, column, cells[column]);
  }
  const solution = Float64Array.from(rightHandSide);
  matrix.solveInPlace([solution]);
  return [...solution];
}
