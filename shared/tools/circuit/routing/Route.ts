// A route that is relaxed towards the least cost near it, by Levenberg–Marquardt. It has hundreds of unknowns, but each
// residual depends on four neighbouring places at most, so the normal equations are banded and a step takes linear
// time.

import { sum } from 'd3-array';
import { Vector3 } from 'three';
import { BandMatrix, evenSteps, SplineFit } from '../../../core';
import { derivativeOf, derivativesAt, type Frame } from '../../../geometry';
import {
  type Crowding,
  crowdingsOf,
  lengthCostOf,
  type Passage,
  passageOf,
  RESIDUAL_COUNT,
  type RouteProblem,
  rideResiduals,
} from './routeCost';

/** At each end: a place beyond it, the end itself, and the first within. */
const FIXED_PLACES = 3;
const FEWEST_STEPS = 8;
/** The coordinates of four places. */
const WINDOW = 12;
const PROBE_M = 1e-5;
const DAMPING = { first: 0.05, least: 1e-5, most: 1e3, eased: 4, stiffened: 6 };
/** A route whose steps have stretched or shrunk by this share is divided afresh. */
const UNEVEN_SHARE = 0.08;

/** By Taylor's series. */
function placeBeside(frame: Frame, aheadM: number): Vector3 {
  const factors = [1, aheadM, aheadM ** 2 / 2, aheadM ** 3 / 6];
  return derivativesAt(frame).reduce(
    (place, derivative, order) => place.addScaledVector(new Vector3(...derivative), factors[order]),
    new Vector3(),
  );
}

/** Evenly spaced places along a smooth curve that meets both ends, and keeps near a line of other places. */
function placesAlong(line: readonly Vector3[], { from, to, stepM }: RouteProblem, smoothingM: number): Vector3[] {
  let spanM = 0;
  const sitesM = line.map((place, index) => (spanM += place.distanceTo(line[Math.max(0, index - 1)])));
  const count = Math.max(FEWEST_STEPS, Math.round(spanM / stepM));
  const fit = new SplineFit(evenSteps(spanM, Math.ceil(count / 2)), 3);
  for (const [index, place] of line.entries()) fit.observe(sitesM[index], place.toArray(), spanM / line.length);
  fit.constrain(0, derivativesAt(from));
  fit.constrain(spanM, derivativesAt(to));
  fit.penalise(3, () => smoothingM);
  const curve = fit.solve();
  const places = evenSteps(spanM, count).map((atM) => derivativeOf(curve, atM, 0));
  return [placeBeside(from, -spanM / count), ...places, placeBeside(to, spanM / count)];
}

interface State {
  places: Vector3[];
  passage: Passage;
  crowdings: Crowding[];
  cost: number;
}

const [residuals, probed] = [new Float64Array(RESIDUAL_COUNT), new Float64Array(RESIDUAL_COUNT)];
const slopes = new Float64Array(RESIDUAL_COUNT * WINDOW);

export class Route {
  private state: State;
  private damping = DAMPING.first;

  /** `line` leads from one end to the other, and may have corners. */
  constructor(
    line: readonly Vector3[],
    private readonly problem: RouteProblem,
  ) {
    this.state = this.stateOf(placesAlong(line, problem, 2 * problem.stepM));
  }

  get cost(): number {
    return this.state.cost;
  }

  /** Without the ride, which says little until the route has been relaxed. */
  get roomCost(): number {
    const { crowdings, passage } = this.state;
    return sum(crowdings, ({ residual }) => residual ** 2) + lengthCostOf(passage.distancesM[this.places.length]);
  }

  get places(): Vector3[] {
    return this.state.places.slice(1, -1);
  }

  relax(steps: number): void {
    for (let step = 0; step < steps && this.damping < DAMPING.most; step++) {
      const trial = this.stateOf(this.stepped());
      const isBetter = trial.cost < this.state.cost;
      this.damping = Math.max(DAMPING.least, this.damping * (isBetter ? 1 / DAMPING.eased : DAMPING.stiffened));
      if (isBetter) this.state = trial;
      const { distancesM } = this.state.passage;
      const meanStepM = distancesM[distancesM.length - 2] / (distancesM.length - 3);
      if (Math.abs(meanStepM / -distancesM[0] - 1) > UNEVEN_SHARE)
        this.state = this.stateOf(placesAlong(this.places, this.problem, this.problem.stepM / 2));
    }
  }

  private stateOf(places: Vector3[]): State {
    const passage = passageOf(places, this.problem);
    const crowdings = crowdingsOf(passage, this.problem);
    let cost = sum(crowdings, ({ residual }) => residual ** 2);
    for (let at = 1; at < places.length - 2; at++) {
      rideResiduals(places, at, passage, residuals);
      for (const residual of residuals) cost += residual * residual;
    }
    return { places, passage, crowdings, cost: Number.isFinite(cost) ? cost : Infinity };
  }

  /** Solves (JᵀJ + λI)·step = −Jᵀr. */
  private stepped(): Vector3[] {
    const { places, passage, crowdings } = this.state;
    const size = 3 * (places.length - 2 * FIXED_PLACES);
    const [normal, moves] = [new BandMatrix(size, WINDOW - 1), new Float64Array(size)];
    /** `first` is the unknown that `row[offset]` is the slope for. Those of fixed places are left out. */
    const add = (residual: number, row: ArrayLike<number>, offset: number, first: number, count: number): void => {
      const from = Math.max(0, -first);
      const to = Math.min(count, size - first);
      for (let one = from; one < to; one++) {
        const slope = row[offset + one];
        if (slope === 0) continue;
        moves[first + one] -= slope * residual;
        for (let other = from; other <= one; other++)
          normal.add(first + one, first + other, slope * row[offset + other]);
      }
    };

    for (let at = 1; at < places.length - 2; at++) {
      rideResiduals(places, at, passage, residuals);
      const first = 3 * (at - 1 - FIXED_PLACES);
      for (let unknown = Math.max(0, -first); unknown < Math.min(WINDOW, size - first); unknown++) {
        const place = places[at - 1 + Math.floor(unknown / 3)];
        const axis = unknown % 3;
        const wasM = place.getComponent(axis);
        place.setComponent(axis, wasM + PROBE_M);
        rideResiduals(places, at, passage, probed);
        place.setComponent(axis, wasM);
        for (let row = 0; row < RESIDUAL_COUNT; row++)
          slopes[row * WINDOW + unknown] = (probed[row] - residuals[row]) / PROBE_M;
      }
      for (let row = 0; row < RESIDUAL_COUNT; row++) add(residuals[row], slopes, row * WINDOW, first, WINDOW);
    }
    for (const { at, residual, slope } of crowdings) add(residual, slope.toArray(), 0, 3 * (at - FIXED_PLACES), 3);
    for (let unknown = 0; unknown < size; unknown++) normal.add(unknown, unknown, this.damping);
    normal.solveInPlace([moves]);
    return places.map((place, at) => {
      const first = 3 * (at - FIXED_PLACES);
      return first < 0 || first >= size ? place : new Vector3().fromArray(moves, first).add(place);
    });
  }
}
