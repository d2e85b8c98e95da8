// Levenberg–Marquardt within bounds, for a few unknowns and residuals that are costly to work out. Libraries recompute
// the whole Jacobian at every step and cannot handle a trial that fails. This one updates the Jacobian by Broyden's
// method, and steps back from a failure.
import { clamp } from './scalar';
import { dot, solveSymmetric } from './smallSystems';

export interface Unknown {
  start: number;
  min: number;
  max: number;
  /** A sizeable change. Where many answers would do, the one nearest the start in these units is found. */
  scale: number;
}

export interface LeastSquaresProblem {
  unknowns: readonly Unknown[];
  /** Null where the values cannot be tried. */
  residualsAt(values: number[]): number[] | null;
  /** Stops the search early. Without it, the search ends when it no longer gains. */
  isSolved?(residuals: number[]): boolean;
  maxTrials?: number;
}

export interface Estimate {
  values: number[];
  residuals: number[];
}

/** As shares of an unknown's scale. */
const PROBE = 0.01;
const LONGEST_STEP = 1;

/** As shares of the Jacobian's largest squared column. */
const DAMPING = { least: 1e-9, afterFailure: 1e-3, most: 1e3 };
const WORTHWHILE_GAIN = 1e-3;

const costOf = ({ residuals }: Estimate): number => dot(residuals, residuals);

class Search {
  private trials = 1;
  /** For each unknown, how the residuals change with one scale of it. */
  private columns: number[][] = [];
  private damping = DAMPING.least;

  constructor(
    private readonly problem: LeastSquaresProblem,
    private best: Estimate,
  ) {}

  run(): Estimate {
    const { isSolved, maxTrials = 100 } = this.problem;
    const isOver = (): boolean => this.trials >= maxTrials || Boolean(isSolved?.(this.best.residuals));
    while (!isOver()) {
      const costBefore = costOf(this.best);
      this.columns = this.problem.unknowns.map((_, index) => this.probe(index));
      // A fresh Jacobian is worth retrying with shorter steps. One that has been updated is measured again instead.
      let gain = 0;
      while (!isOver() && gain === 0 && this.damping < DAMPING.most) gain = this.step();
      while (!isOver() && gain > WORTHWHILE_GAIN) gain = this.step();
      if (costOf(this.best) >= costBefore * (1 - WORTHWHILE_GAIN)) break;
    }
    return this.best;
  }

  private attempt(steps: number[]): Estimate | null {
    const values = this.problem.unknowns.map(({ min, max, scale }, index) =>
      clamp(this.best.values[index] + steps[index] * scale, min, max),
    );
    this.trials++;
    const residuals = this.problem.residualsAt(values);
    return residuals?.every(Number.isFinite) ? { values, residuals } : null;
  }

  private stepsTo({ values }: Estimate): number[] {
    return this.problem.unknowns.map(({ scale }, index) => (values[index] - this.best.values[index]) / scale);
  }

  private probe(index: number): number[] {
    const { unknowns } = this.problem;
    for (const probe of [PROBE, -PROBE]) {
      const trial = this.attempt(unknowns.map((_, other) => (other === index ? probe : 0)));
      const step = trial ? this.stepsTo(trial)[index] : 0;
      if (trial && step !== 0) return trial.residuals.map((value, row) => (value - this.best.residuals[row]) / step);
    }
    return this.best.residuals.map(() => 0);
  }

  /** Solves (JᵀJ + λI)·step = −Jᵀr, leaving out unknowns that press against a bound. */
  private dampedSteps(): number[] {
    const { values, residuals } = this.best;
    const columns = this.columns.map((column, index) => {
      const { min, max } = this.problem.unknowns[index];
      const isHeld = dot(column, residuals) > 0 ? values[index] <= min : values[index] >= max;
      return isHeld ? column.map(() => 0) : column;
    });
    const damping = this.damping * Math.max(1e-12, ...columns.map((column) => dot(column, column)));
    const normal = columns.map((a, row) => columns.map((b, index) => dot(a, b) + (row === index ? damping : 0)));
    const steps = solveSymmetric(
      normal,
      columns.map((column) => -dot(column, residuals)),
    );
    const shrink = Math.min(1, LONGEST_STEP / Math.hypot(...steps));
    return steps.map((step) => step * shrink);
  }

  /** Returns the share of the cost that it saved. */
  private step(): number {
    const trial = this.attempt(this.dampedSteps());
    if (!trial || costOf(trial) >= costOf(this.best)) {
      this.damping = Math.max(DAMPING.afterFailure, this.damping * 10);
      return 0;
    }
    const gain = 1 - costOf(trial) / costOf(this.best);
    this.updateJacobian(trial);
    this.best = trial;
    this.damping = Math.max(DAMPING.least, this.damping / 30);
    return gain;
  }

  /** Broyden's update: the least change to the Jacobian that would have predicted this trial. */
  private updateJacobian(trial: Estimate): void {
    const steps = this.stepsTo(trial);
    const sizeSquared = dot(steps, steps);
    const errors = trial.residuals.map((value, row) => {
      const predicted = this.columns.reduce((total, column, index) => total + column[row] * steps[index], 0);
      return value - this.best.residuals[row] - predicted;
    });
    this.columns = this.columns.map((column, index) =>
      column.map((slope, row) => slope + (errors[row] * steps[index]) / sizeSquared),
    );
  }
}

/** The best values that were found; null if even the start cannot be tried. */
export function leastSquares(problem: LeastSquaresProblem): Estimate | null {
  const values = problem.unknowns.map(({ start }) => start);
  const residuals = problem.residualsAt(values);
  return residuals && new Search(problem, { values, residuals }).run();
}
