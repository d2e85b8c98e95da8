import type { Jet } from './easing';
import { intervalOf } from './scalar';

/** A piecewise polynomial in one or more dimensions. `SplineFit` makes them. */
export class Spline {
  /** `derivatives[dimension]` holds, for each piece, its derivatives 0…degree at the piece's first break. */
  constructor(
    readonly breaks: readonly number[],
    private readonly degree: number,
    private readonly derivatives: Float64Array[],
  ) {}

  get span(): number {
    return this.breaks[this.breaks.length - 1];
  }

  pieceAt(t: number): number {
    return intervalOf(this.breaks, t);
  }

  /** The derivative of the given order, as a Taylor sum by Horner's rule. */
  evaluate(t: number, order = 0, dimension = 0, piece = this.pieceAt(t)): number {
    const terms = this.derivatives[dimension];
    const first = piece * (this.degree + 1);
    const offset = t - this.breaks[piece];
    let total = 0;
    for (let power = this.degree; power >= order; power--) {
      total = terms[first + power] + (total * offset) / (power - order + 1);
    }
    return total;
  }

  shiftedBy(offsets: readonly number[]): Spline {
    const shifted = this.derivatives.map((terms) => terms.slice());
    for (const [dimension, terms] of shifted.entries()) {
      for (let first = 0; first < terms.length; first += this.degree + 1) terms[first] += offsets[dimension];
    }
    return new Spline(this.breaks, this.degree, shifted);
  }

  jetAt(t: number): Jet {
    const piece = this.pieceAt(t);
    return {
      value: this.evaluate(t, 0, 0, piece),
      rate: this.evaluate(t, 1, 0, piece),
      slope: this.evaluate(t, 2, 0, piece),
    };
  }
}
