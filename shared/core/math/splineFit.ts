import { BandMatrix } from './bandMatrix';
import { intervalOf } from './scalar';
import { Spline } from './spline';

/** Seats off the rails feel the third derivative of position, so a cubic is not smooth enough. */
const QUINTIC = 5;

/** Outweighs ordinary observations so far that it acts as a constraint. */
const CONSTRAINT_WEIGHT = 1e12;

/** An end piece has data on one side only, and would magnify its noise unless it were longer. */
const END_PIECE_FACTOR = 3;

/** Three-point Gauss–Legendre quadrature on [0, 1]. */
export const GAUSS_POINTS = [
  { at: 0.5 - Math.sqrt(0.15), weight: 5 / 18 },
  { at: 0.5, weight: 8 / 18 },
  { at: 0.5 + Math.sqrt(0.15), weight: 5 / 18 },
] as const;

/** The B-spline that fits observations of its values and derivatives best, by weighted least squares. */
export class SplineFit {
  private readonly knots: number[];
  private readonly normalMatrix: BandMatrix;
  private readonly moments: Float64Array[];
  private readonly basis: Float64Array;

  /** `breaks` rise from 0. */
  constructor(
    private readonly breaks: readonly number[],
    dimensions: number,
    private readonly degree = QUINTIC,
  ) {
    const repeated = (knot: number): number[] => new Array<number>(degree).fill(knot);
    this.knots = [...repeated(breaks[0]), ...breaks, ...repeated(breaks[breaks.length - 1])];
    const coefficientCount = breaks.length - 1 + degree;
    this.normalMatrix = new BandMatrix(coefficientCount, degree);
    this.moments = Array.from({ length: dimensions }, () => new Float64Array(coefficientCount));
    this.basis = new Float64Array(degree + 1);
  }

  /**
   * A fit for one observation at each of `sites`. With no `minSpacing` it interpolates them; with one, it
   * smooths away detail finer than that. The sites next to the ends are never breaks ("not-a-knot"), so
   * the fit needs no end conditions, which would flatten a curve at its ends.
   */
  static forSites(sites: readonly number[], dimensions: number, minSpacing = 0): SplineFit {
    const end = sites[sites.length - 1];
    const breaks = [sites[0]];
    for (const site of sites.slice(3, -3)) {
      const isClearOfEnds = Math.min(site - sites[0], end - site) >= END_PIECE_FACTOR * minSpacing;
      if (isClearOfEnds && site - breaks[breaks.length - 1] >= minSpacing) breaks.push(site);
    }
    return new SplineFit([...breaks, end], dimensions, Math.min(QUINTIC, sites.length - 1));
  }

  observe(t: number, values: readonly number[], weight = 1, order = 0): void {
    const piece = intervalOf(this.breaks, t);
    const basis = this.basisAt(t, order, piece);
    for (let row = 0; row <= this.degree; row++) {
      const weighted = weight * basis[row];
      for (let column = 0; column <= row; column++) {
        this.normalMatrix.add(piece + row, piece + column, weighted * basis[column]);
      }
      for (let dimension = 0; dimension < values.length; dimension++) {
        this.moments[dimension][piece + row] += weighted * values[dimension];
      }
    }
  }

  /** Fixes the value and the derivatives, in rising order, at one end. */
  constrain(t: number, derivatives: readonly (readonly number[])[]): void {
    const pieceLength = this.breaks[1] - this.breaks[0];
    for (const [order, values] of derivatives.entries()) {
      this.observe(t, values, CONSTRAINT_WEIGHT * pieceLength ** (2 * order), order);
    }
  }

  /**
   * Adds ∫ (smoothing^order · derivative)² dt to the cost. Against observations that weigh 1 per unit of t,
   * this irons out detail shorter than about the smoothing length.
   */
  penalise(order: number, smoothingOf: (pieceLength: number) => number): void {
    for (let piece = 0; piece + 1 < this.breaks.length; piece++) {
      const length = this.breaks[piece + 1] - this.breaks[piece];
      for (const { at, weight } of GAUSS_POINTS) {
        this.observe(this.breaks[piece] + at * length, [], weight * length * smoothingOf(length) ** (2 * order), order);
      }
    }
  }

  solve(): Spline {
    const { breaks, degree, moments: coefficients } = this;
    this.normalMatrix.solveInPlace(coefficients);
    const derivatives = coefficients.map(() => new Float64Array((breaks.length - 1) * (degree + 1)));
    for (let piece = 0; piece + 1 < breaks.length; piece++) {
      for (let order = 0; order <= degree; order++) {
        const basis = this.basisAt(breaks[piece], order, piece);
        for (let dimension = 0; dimension < coefficients.length; dimension++) {
          let total = 0;
          for (let k = 0; k <= degree; k++) total += basis[k] * coefficients[dimension][piece + k];
          derivatives[dimension][piece * (degree + 1) + order] = total;
        }
      }
    }
    return new Spline(breaks, degree, derivatives);
  }

  /**
   * A derivative of the degree + 1 basis functions that cover a piece. The Cox–de Boor recurrence raises
   * the degree a step at a time; the last `order` steps use the recurrence for the derivative instead.
   */
  private basisAt(t: number, order: number, piece: number): Float64Array {
    const { basis, knots, degree } = this;
    const lastKnot = piece + degree;
    basis[0] = 1;
    for (let level = 1; level <= degree; level++) {
      const differentiates = level > degree - order;
      let carried = 0;
      for (let k = 0; k < level; k++) {
        const left = knots[lastKnot + 1 - level + k];
        const right = knots[lastKnot + 1 + k];
        const share = basis[k] / (right - left);
        basis[k] = carried + share * (differentiates ? -level : right - t);
        carried = share * (differentiates ? level : t - left);
      }
      basis[level] = carried;
    }
    return basis;
  }
}
