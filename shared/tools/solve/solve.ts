// Changes a few of a design's numbers, as little as will do, until some of its figures are as wanted.

import type { BuildCache, Track } from '../../build';
import { buildTrack } from '../../build';
import { InputError, leastSquares, type Phrase, phrase, quoted, wrap } from '../../core';
import type { Design } from '../../design';
import { labelOf, sectionsOf } from '../../design';
import { trainLengthM } from '../../dynamics';
import { type Goal, MEASURES, type Measurements } from './goals';
import { IncrementalRider, rideAlone } from './IncrementalRider';
import { type MeasuredRun, measureSection } from './measure';
import {
  changesIn,
  type Parameter,
  type ParameterChange,
  type ParameterRef,
  parameterAt,
  withValues,
} from './parameters';

const MAX_TRIALS = 45;
/** The search aims well inside each tolerance, so that a figure reads as it was typed. */
const AIMED_SHARE = 0.49;

export interface SolveRequest {
  parameters: ParameterRef[];
  goals: Goal[];
  /** For speeds and forces in sections that name no row of their own. By default, the middle one. */
  row?: number;
}

export interface Solution {
  /** Null if the goals cannot all be met. The rest then describes the nearest that was reached. */
  design: Design | null;
  changes: ParameterChange[];
  reached: { value: number; isMet: boolean }[];
  /** Why the goals were not met, where that is known. */
  advice: string[];
  /** The first harm that it brings to the rest of the ride, if that has been checked. */
  newFault?: Phrase | null;
}

/** How far a value is from its goal, in multiples of the measure's tolerance. */
function residualOf({ measure, target }: Goal, value: number): number {
  const { unit, tolerance } = MEASURES[measure];
  return (unit === '°' ? wrap(value - target + 180, 360) - 180 : value - target) / tolerance;
}

/** Every section's figures, by its id. */
export function measureDesign(
  { tracks: [design] }: Design,
  row?: number,
  cache?: BuildCache,
): Record<string, Measurements> {
  const { track } = buildTrack(design, cache);
  if (!track) return {};
  const measured = { run: rideAlone(design, track), train: design.train, row };
  const { heartlineM } = design.designedFor;
  return Object.fromEntries(
    track.sections.map((built) => [built.section.id, measureSection(track.bones, built, heartlineM, measured)]),
  );
}

class Solver {
  private readonly parameters: Parameter[];
  private readonly indices: number[];
  private readonly incremental: IncrementalRider;
  private readonly needsRide: boolean;

  constructor(
    private readonly design: Design,
    private readonly request: SolveRequest,
    cache?: BuildCache,
  ) {
    this.parameters = request.parameters.map((ref) => parameterAt(design, ref));
    this.indices = request.goals.map(({ sectionId }) => sectionsOf(design).findIndex(({ id }) => id === sectionId));
    if (this.indices.includes(-1))
      throw new InputError('One of the goals is for a section that is no longer in the design.');
    this.needsRide = request.goals.some(({ measure }) => MEASURES[measure].needsRide);
    const beyondM = this.needsRide ? 1.5 * trainLengthM(design.tracks[0].train) : 0;
    this.incremental = new IncrementalRider(design, Math.max(...this.indices), beyondM, cache);
  }

  solve(): Solution {
    const { design, parameters } = this;
    const { goals } = this.request;
    const best = leastSquares({
      unknowns: parameters,
      residualsAt: (values) =>
        this.valuesIn(withValues(design, parameters, values))?.map((value, index) => residualOf(goals[index], value)) ??
        null,
      isSolved: (residuals) => residuals.every((residual) => Math.abs(residual) < AIMED_SHARE),
      maxTrials: MAX_TRIALS,
    });
    if (!best) throw new InputError(this.whyNotMeasured());

    const nearest = withValues(design, parameters, best.values);
    const values = this.valuesIn(nearest) ?? [];
    const reached = values.map((value, index) => ({ value, isMet: Math.abs(residualOf(goals[index], value)) <= 1 }));
    const isMet = reached.every((goal) => goal.isMet);
    const changes = changesIn(nearest, parameters);
    return {
      design: isMet ? nearest : null,
      changes,
      reached,
      advice: isMet ? [] : this.adviceOn(best.values, reached),
    };
  }

  /** Null if a section of interest cannot be built, or is not ridden to its end. */
  private valuesIn(version: Design): number[] | null {
    const { track, problem } = this.incremental.build(version);
    const faultyIndex = sectionsOf(version).findIndex(({ id }) => id === problem?.sectionId);
    if (!track || (problem && faultyIndex <= Math.max(...this.indices))) return null;
    const measured = this.needsRide ? this.runOn(version, track) : undefined;
    const { heartlineM } = version.tracks[0].designedFor;
    const values = this.request.goals.map(
      ({ measure }, goal) =>
        measureSection(track.bones, track.sections[this.indices[goal]], heartlineM, measured)[measure],
    );
    return values.every((value) => value !== null) ? values : null;
  }

  private runOn(version: Design, track: Track): MeasuredRun {
    const [first, last] = [Math.min(...this.indices), Math.max(...this.indices)].map((index) => track.sections[index]);
    const run = this.incremental.ride(version, track, first.startM, last.endM);
    return { run, train: version.tracks[0].train, row: this.request.row };
  }

  private whyNotMeasured(): Phrase {
    const { problem } = this.incremental.build(this.design);
    const cause = problem?.message ?? 'The train does not get through, so it has no speed or force to start from.';
    return phrase`${cause} Put that right first.`;
  }

  private adviceOn(values: number[], reached: Solution['reached']): string[] {
    const sections = sectionsOf(this.design);
    const atLimits = this.parameters
      .filter(({ min, max }, index) => values[index] <= min || values[index] >= max)
      .map(({ label }) => `${quoted(label)} can go no further.`);
    const heldByPins = this.request.goals.flatMap(({ measure }, goal) => {
      const index = this.indices[goal];
      if (reached[goal].isMet || MEASURES[measure].needsRide) return [];
      const lastChanged = sections
        .slice(0, index + 1)
        .findLastIndex(({ id }) => this.parameters.some(({ sectionId }) => sectionId === id));
      const holder = sections
        .slice(lastChanged + 1, index + (measure.startsWith('exit') ? 2 : 1))
        .find(({ pin }) => pin);
      return holder ? [`The pin on ${quoted(labelOf(sections, holder))} holds the track there.`] : [];
    });
    const isShort = this.parameters.length < this.request.goals.length;
    return [
      ...new Set([...heldByPins, ...atLimits, ...(isShort ? ['Each goal needs a value of its own to change.'] : [])]),
    ];
  }
}

export const solve = (design: Design, request: SolveRequest, cache?: BuildCache): Solution =>
  new Solver(design, request, cache).solve();
