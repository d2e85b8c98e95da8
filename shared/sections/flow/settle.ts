// Finds the times, rolls and forces with which an element meets its goals.
//
// There are more of those than goals, so each Newton step is the least change that would meet them. "Least" counts a
// change of force as far more than one of time or roll, so the forces give way only when nothing else can.
//
// The answer is part of a saved design's rails, so a change here must leave every answer as it is.

import { dot, solveSymmetric } from '../../core';
import { type Flight, fly } from './fly';
import type { Goal } from './Plan';
import { flightFor, GIVE, type Give, type Schedule, STEP_S } from './schedule';
import type { Timeline } from './timeline';

export interface Problem {
  schedule: Schedule;
  start: Omit<Flight, 'steps'>;
  /** These never give way, since the rest of the track starts from the exit. */
  exitGoals: readonly Goal[];
  sizeGoals: readonly Goal[];
  /** These give way before any force does, and missing them is no fault. */
  wishes: readonly Goal[];
  /** Set if the goals look no further than this many stretches between half marks. */
  halves?: number;
}

export interface Settled {
  timeline: Timeline;
  flight: Flight;
  isExitMet: boolean;
  /** Every goal is met, as nearly as matters. */
  isMet: boolean;
}

/** Each goal of size has an unknown of its own: what it is let off by. It gives way last of all. */
const SLACK: Give = { scale: 6e-4, maxStep: 0.1 };
const WISH_SLACK: Give = { scale: 0.04, maxStep: 0.4 };
const MAX_ROUNDS = 40;
const OTHER_STARTS = [0.72, 1.2];
const MAX_TRIES = 5;
const PROBE = 1e-6;
/** A smaller slope is the probe's own second-order effect, and would tip a symmetrical element to one side. */
const LEAST_SLOPE = 1e-4;
const LEAST_DAMPING = 1e-10;
const MORE_DAMPING = 5;
const TOLERANCE = { rough: 3e-3, trial: 1e-4, final: 1e-9, exit: 1e-6, slack: 0.015 };

const sizeOf = (misses: number[]): number => Math.sqrt(dot(misses, misses));

class Search {
  private readonly gives: Give[];
  private readonly firstSlack: number;
  values: number[];
  /** How each miss changes with each unknown, in that unknown's scale. */
  private slopes: number[][] = [];
  /** The share of its longest step that an unknown may now take. */
  private reach = 1;

  constructor(private readonly problem: Problem) {
    const { unknowns } = problem.schedule;
    const slacks = [...problem.sizeGoals.map(() => SLACK), ...problem.wishes.map(() => WISH_SLACK)];
    const all = [...unknowns, ...slacks.map((give) => ({ guess: 0, give }))];
    this.firstSlack = unknowns.length;
    this.values = all.map(({ guess }) => guess);
    this.gives = all.map(({ give }) => give);
  }

  get slacks(): number[] {
    return this.values.slice(this.firstSlack, this.firstSlack + this.problem.sizeGoals.length);
  }

  timeline(values = this.values): Timeline {
    return this.problem.schedule.timelineAt(values.slice(0, this.firstSlack));
  }

  private missesAt(flight: Flight, values: number[]): number[] {
    const course = fly(flight, this.timeline(values), this.problem.halves);
    const { sizeGoals, wishes, exitGoals } = this.problem;
    const sizeMisses = [...sizeGoals, ...wishes].map((goal, index) => goal(course) + values[this.firstSlack + index]);
    return [...sizeMisses, ...exitGoals.map((goal) => goal(course))];
  }

  private measureSlopes(): { flight: Flight; misses: number[] } {
    const flight = flightFor(this.problem.start, this.timeline(), STEP_S.trial);
    const misses = this.missesAt(flight, this.values);
    const columns = this.gives.map(({ scale }, index) => {
      if (index >= this.firstSlack) return misses.map((_, goal) => (goal === index - this.firstSlack ? scale : 0));
      return this.missesAt(flight, this.values.with(index, this.values[index] + PROBE))
        .map((miss, goal) => (miss - misses[goal]) / PROBE)
        .map((slope) => (Math.abs(slope) < LEAST_SLOPE ? 0 : scale * slope));
    });
    this.slopes = misses.map((_, goal) => columns.map((column) => column[goal]));
    return { flight, misses };
  }

  /** Δ = −Jᵀ(J·Jᵀ + λ)⁻¹·misses, for a damping λ. `products` is J·Jᵀ. */
  private stepFor(misses: number[], products: number[][], damping: number): number[] {
    const { slopes, gives } = this;
    const normal = products.map((row, at) => row.map((product, to) => product + (at === to ? damping : 0)));
    const weights = solveSymmetric(normal, misses);
    return gives.map(({ scale }, index) =>
      weights.reduce((total, weight, goal) => total - scale * weight * slopes[goal][index], 0),
    );
  }

  private shareOfLongest(step: number[]): number {
    return Math.max(...step.map((change, index) => Math.abs(change) / this.gives[index].maxStep));
  }

  /** Takes a step that lessens the misses, and returns those that are left. Null if it finds none. */
  private improve(flight: Flight, misses: number[]): number[] | null {
    const products = this.slopes.map((row) => this.slopes.map((other) => dot(row, other)));
    let damping = LEAST_DAMPING;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      let step = this.stepFor(misses, products, damping);
      while (this.shareOfLongest(step) > this.reach) {
        damping *= MORE_DAMPING;
        step = this.stepFor(misses, products, damping);
      }
      const values = this.values.map((value, index) => value + step[index]);
      const next = this.missesAt(flight, values);
      if (sizeOf(next) < sizeOf(misses)) {
        this.values = values;
        this.reach = Math.min(1, 3 * this.reach);
        return next;
      }
      this.reach = this.shareOfLongest(step) / 2.5;
    }
    this.reach = 1;
    return null;
  }

  /** Returns the flight that it used, and the size of the misses that are left. */
  run(stepS: number, tolerance: number): { flight: Flight; missed: number } {
    let flight = flightFor(this.problem.start, this.timeline(), stepS);
    let misses = this.missesAt(flight, this.values);
    let areSlopesStale = this.slopes.length === 0;
    for (let round = 0; round < MAX_ROUNDS && sizeOf(misses) > tolerance; round++) {
      if (areSlopesStale) {
        const measured = this.measureSlopes();
        // A trial's steps follow its times, which may still change a great deal.
        if (stepS === STEP_S.trial) ({ flight, misses } = measured);
      }
      const next = this.improve(flight, misses);
      if (!next && areSlopesStale) break;
      // Slopes that still cut the misses tenfold are worth keeping.
      areSlopesStale = !next || sizeOf(next) > sizeOf(misses) / 10;
      misses = next ?? misses;
    }
    return { flight, missed: sizeOf(misses) };
  }
}

/** The values of the schedule's unknowns, near enough for a first guess. */
export function settleRoughly(problem: Problem): number[] {
  const search = new Search(problem);
  search.run(STEP_S.trial, TOLERANCE.rough);
  return search.values.slice(0, problem.schedule.unknowns.length);
}

function withHoldsScaled(problem: Problem, share: number): Problem {
  const unknowns = problem.schedule.unknowns.map(({ guess, give }) => ({
    guess: give === GIVE.time ? share * guess : guess,
    give,
  }));
  return { ...problem, schedule: { ...problem.schedule, unknowns } };
}

function settleOnce(problem: Problem): Settled & { missed: number } {
  const search = new Search(problem);
  const isNear = search.run(STEP_S.trial, TOLERANCE.trial).missed < 100 * TOLERANCE.trial;
  const { flight, missed } = search.run(STEP_S.final, isNear ? TOLERANCE.final : Infinity);
  const isExitMet = missed < TOLERANCE.exit;
  const isMet = isExitMet && search.slacks.every((slack) => Math.abs(slack) < TOLERANCE.slack);
  return { timeline: search.timeline(), flight, isExitMet, isMet, missed };
}

/** A search that cannot even reach the exit has gone astray, and starts again from shorter holds and from longer. */
export function settle(problem: Problem): Settled {
  let best = settleOnce(problem);
  const hasHolds = problem.schedule.unknowns.some(({ give }) => give === GIVE.time);
  for (const share of hasHolds ? OTHER_STARTS : []) {
    if (best.isExitMet) break;
    const next = settleOnce(withHoldsScaled(problem, share));
    if (!(best.missed <= next.missed)) best = next;
  }
  return best;
}
