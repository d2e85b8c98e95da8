/** A symmetric positive definite matrix that is zero more than `halfWidth` from its diagonal. */
export class BandMatrix {
  private readonly cells: Float64Array;

  constructor(
    private readonly size: number,
    private readonly halfWidth: number,
  ) {
    this.cells = new Float64Array(size * (halfWidth + 1));
  }

  /** Adds to a cell of the lower triangle (column <= row). */
  add(row: number, column: number, value: number): void {
    this.cells[this.indexOf(row, column)] += value;
  }

  /** Overwrites each right-hand side b with the x of A·x = b, in linear time. It overwrites the matrix too. */
  solveInPlace(rightHandSides: Float64Array[]): void {
    this.factorise();
    for (const values of rightHandSides) this.substitute(values);
  }

  private indexOf(row: number, column: number): number {
    return row * (this.halfWidth + 1) + row - column;
  }

  /** Cholesky: replaces A by the lower triangular L with A = L·Lᵀ. */
  private factorise(): void {
    const { cells } = this;
    for (let row = 0; row < this.size; row++) {
      const first = Math.max(0, row - this.halfWidth);
      for (let column = first; column <= row; column++) {
        const cell = this.indexOf(row, column);
        let rest = cells[cell];
        for (let k = first; k < column; k++) rest -= cells[this.indexOf(row, k)] * cells[this.indexOf(column, k)];
        // Rounding can push the pivot of a nearly singular matrix below zero.
        if (column === row) cells[cell] = Math.sqrt(Math.max(rest, cells[cell] * Number.EPSILON));
        else cells[cell] = rest / cells[this.indexOf(column, column)];
      }
    }
  }

  private substitute(values: Float64Array): void {
    const { cells, size, halfWidth } = this;
    for (let row = 0; row < size; row++) {
      for (let k = Math.max(0, row - halfWidth); k < row; k++) values[row] -= cells[this.indexOf(row, k)] * values[k];
      values[row] /= cells[this.indexOf(row, row)];
    }
    for (let row = size - 1; row >= 0; row--) {
      const last = Math.min(size - 1, row + halfWidth);
      for (let k = row + 1; k <= last; k++) values[row] -= cells[this.indexOf(k, row)] * values[k];
      values[row] /= cells[this.indexOf(row, row)];
    }
  }
}
