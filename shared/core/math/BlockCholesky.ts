// A sparse symmetric positive definite system whose unknowns come in sixes, as a frame's do.
//
// General solvers work through the whole factor for each right-hand side. A moving load has a right-hand side for every
// few metres of track, so their time would grow with the square of its length. This one follows a load only as far as
// it is felt.
import type { Elimination } from './minimumDegree';

export const BLOCK = 6;
const CELLS = BLOCK * BLOCK;

/** C −= A·Bᵀ, for three blocks of one array. */
function subtractProduct(cells: Float64Array, c: number, a: number, b: number): void {
  for (let row = 0; row < CELLS; row += BLOCK) {
    const at = a + row;
    const a0 = cells[at];
    const a1 = cells[at + 1];
    const a2 = cells[at + 2];
    const a3 = cells[at + 3];
    const a4 = cells[at + 4];
    const a5 = cells[at + 5];
    for (let column = 0, k = b; column < BLOCK; column++, k += BLOCK) {
      cells[c + row + column] -=
        a0 * cells[k] +
        a1 * cells[k + 1] +
        a2 * cells[k + 2] +
        a3 * cells[k + 3] +
        a4 * cells[k + 4] +
        a5 * cells[k + 5];
    }
  }
}

/** Replaces the six values b at `at` by the x of L·x = b, for the lower triangular block at `l`. */
function divide(cells: Float64Array, l: number, values: Float64Array, at: number): void {
  for (let row = 0; row < BLOCK; row++) {
    let rest = values[at + row];
    for (let k = 0; k < row; k++) rest -= cells[l + row * BLOCK + k] * values[at + k];
    values[at + row] = rest / cells[l + row * BLOCK + row];
  }
}

/** The same for Lᵀ·x = b. */
function divideByTranspose(cells: Float64Array, l: number, values: Float64Array, at: number): void {
  for (let row = BLOCK - 1; row >= 0; row--) {
    let rest = values[at + row];
    for (let k = row + 1; k < BLOCK; k++) rest -= cells[l + k * BLOCK + row] * values[at + k];
    values[at + row] = rest / cells[l + row * BLOCK + row];
  }
}

/** Replaces a diagonal block A by the lower triangular L with A = L·Lᵀ. */
function factoriseBlock(cells: Float64Array, l: number): void {
  for (let row = 0; row < BLOCK; row++) {
    for (let column = 0; column <= row; column++) {
      const cell = l + row * BLOCK + column;
      let rest = cells[cell];
      for (let k = 0; k < column; k++) rest -= cells[l + row * BLOCK + k] * cells[l + column * BLOCK + k];
      // Rounding can push the pivot of a nearly singular matrix below zero.
      if (column === row) cells[cell] = Math.sqrt(Math.max(rest, Math.abs(cells[cell]) * Number.EPSILON));
      else cells[cell] = rest / cells[l + column * BLOCK + column];
    }
  }
}

export class BlockCholesky {
  /** The solution, six numbers to a vertex. It is zero but for the vertices that `solve` returned. */
  readonly values: Float64Array;
  /** From a place in the order of elimination to its vertex, and back. All that follows is by place. */
  private readonly vertices: Int32Array;
  private readonly places: Int32Array;
  /** The blocks of each column, from its diagonal down, and the row of each block. */
  private readonly starts: Int32Array;
  private readonly rows: Int32Array;
  private readonly cells: Float64Array;
  /** For each row, the earlier columns that have a block in it. */
  private readonly columns: number[][];
  private readonly isDue: Uint8Array;
  private readonly isFelt: Uint8Array;
  private felt: number[] = [];

  constructor({ order, coupled }: Elimination) {
    const count = order.length;
    this.vertices = Int32Array.from(order);
    this.places = new Int32Array(count);
    for (const [place, vertex] of order.entries()) this.places[vertex] = place;
    this.starts = new Int32Array(count + 1);
    this.columns = order.map(() => []);
    const rows: number[] = [];
    for (const [place, vertex] of order.entries()) {
      const below = coupled[vertex].map((other) => this.places[other]).sort((a, b) => a - b);
      for (const row of below) this.columns[row].push(place);
      this.starts[place + 1] = rows.push(place, ...below);
    }
    this.rows = Int32Array.from(rows);
    this.cells = new Float64Array(rows.length * CELLS);
    this.values = new Float64Array(count * BLOCK);
    this.isDue = new Uint8Array(count);
    this.isFelt = new Uint8Array(count);
  }

  clear(): void {
    this.cells.fill(0);
  }

  /** Adds to one block from a wider matrix, in which it starts at `at`. Give both of a symmetric pair. */
  add(rowVertex: number, columnVertex: number, matrix: Float64Array, at: number, width: number): void {
    const [row, column] = [this.places[rowVertex], this.places[columnVertex]];
    if (row < column) return;
    const block = this.rows.indexOf(row, this.starts[column]) * CELLS;
    for (let down = 0; down < BLOCK; down++) {
      for (let k = 0; k < BLOCK; k++) this.cells[block + down * BLOCK + k] += matrix[at + down * width + k];
    }
  }

  factorise(): void {
    const { starts, rows, cells } = this;
    for (let column = 0; column < this.vertices.length; column++) {
      const [diagonal, end] = [starts[column], starts[column + 1]];
      factoriseBlock(cells, diagonal * CELLS);
      for (let at = (diagonal + 1) * CELLS; at < end * CELLS; at += BLOCK) divide(cells, diagonal * CELLS, cells, at);
      for (let right = diagonal + 1; right < end; right++) {
        for (let left = right, target = starts[rows[right]]; left < end; left++) {
          while (rows[target] !== rows[left]) target++;
          subtractProduct(cells, target * CELLS, left * CELLS, right * CELLS);
        }
      }
    }
  }

  /**
   * Takes six numbers for each of some vertices, and returns the vertices at which `values` is not zero. The solution
   * is exact for a right-hand side that differs from the given one by less than `negligible` at any vertex.
   */
  solve(rightHandSide: Iterable<readonly [number, ArrayLike<number>]>, negligible = 0): readonly number[] {
    for (const vertex of this.felt) this.forget(this.places[vertex]);
    for (const [vertex, six] of rightHandSide) {
      for (let k = 0; k < BLOCK; k++) this.values[vertex * BLOCK + k] += six[k];
      this.isDue[this.places[vertex]] = 1;
    }
    this.substituteForwards(negligible);
    this.substituteBackwards(negligible);
    return this.felt;
  }

  private forget(place: number): void {
    const at = this.vertices[place] * BLOCK;
    for (let k = 0; k < BLOCK; k++) this.values[at + k] = 0;
    this.isFelt[place] = 0;
  }

  private substituteForwards(negligible: number): void {
    const { starts, rows, cells, values, vertices, isDue } = this;
    for (let column = 0; column < isDue.length; column++) {
      if (!isDue[column]) continue;
      const at = vertices[column] * BLOCK;
      let largest = 0;
      for (let k = 0; k < BLOCK; k++) largest = Math.max(largest, Math.abs(values[at + k]));
      if (largest <= negligible) {
        this.forget(column);
        isDue[column] = 0;
        continue;
      }
      divide(cells, starts[column] * CELLS, values, at);
      const y0 = values[at];
      const y1 = values[at + 1];
      const y2 = values[at + 2];
      const y3 = values[at + 3];
      const y4 = values[at + 4];
      const y5 = values[at + 5];
      for (let block = starts[column] + 1; block < starts[column + 1]; block++) {
        const to = vertices[rows[block]] * BLOCK;
        isDue[rows[block]] = 1;
        for (let row = 0, k = block * CELLS; row < BLOCK; row++, k += BLOCK) {
          values[to + row] -=
            y0 * cells[k] +
            y1 * cells[k + 1] +
            y2 * cells[k + 2] +
            y3 * cells[k + 3] +
            y4 * cells[k + 4] +
            y5 * cells[k + 5];
        }
      }
    }
  }

  private substituteBackwards(negligible: number): void {
    const { starts, cells, values, vertices, isDue, isFelt } = this;
    this.felt = [];
    for (let column = isDue.length - 1; column >= 0; column--) {
      if (!isDue[column]) continue;
      isDue[column] = 0;
      const at = vertices[column] * BLOCK;
      const diagonal = starts[column] * CELLS;
      this.subtractLaterRows(column, at);
      // What is left is Lᵀ·x, so L times it is the right-hand side that would hold this vertex at zero.
      let largest = 0;
      for (let row = 0; row < BLOCK; row++) {
        let holding = 0;
        for (let k = 0; k <= row; k++) holding += cells[diagonal + row * BLOCK + k] * values[at + k];
        largest = Math.max(largest, Math.abs(holding));
      }
      if (largest <= negligible) {
        this.forget(column);
        continue;
      }
      divideByTranspose(cells, diagonal, values, at);
      isFelt[column] = 1;
      this.felt.push(vertices[column]);
      for (const earlier of this.columns[column]) isDue[earlier] = 1;
    }
  }

  private subtractLaterRows(column: number, at: number): void {
    const { starts, rows, cells, values, vertices, isFelt } = this;
    for (let block = starts[column] + 1; block < starts[column + 1]; block++) {
      if (!isFelt[rows[block]]) continue;
      const from = vertices[rows[block]] * BLOCK;
      const x0 = values[from];
      const x1 = values[from + 1];
      const x2 = values[from + 2];
      const x3 = values[from + 3];
      const x4 = values[from + 4];
      const x5 = values[from + 5];
      for (let row = 0, k = block * CELLS; row < BLOCK; row++, k++) {
        values[at + row] -=
          x0 * cells[k] +
          x1 * cells[k + 6] +
          x2 * cells[k + 12] +
          x3 * cells[k + 18] +
          x4 * cells[k + 24] +
          x5 * cells[k + 30];
      }
    }
  }
}
