// Changes a few of a design's numbers, as little as will do, until some of its figures are as wanted.

import type { BuildCache, Track } from '../../build';
import { buildTrack } from '../../build';
import { bisect, InputError, leastSquares, lerp, type Phrase, phrase, quoted, wrap } from '../../core';
import type { Design } from '../../design';
import { isHeldByPin, labelOf, sectionsOf } from '../../design';
import { type Run, trainLengthM } from '../../dynamics';
import { speedFollowerOf } from '../banking/followSpeed';
import { lapOver, rideAlone } from '../checks/rideAlone';
import { withTurnBackPins } from '../pinning/turnBackPins';
import { clashDespite, gapsBySection, inScopeOf, isMeasurable } from './gapGoals';
import {
  GAP_MEASURES,
  type GapMeasureName,
  type Goal,
  isGapGoal,
  isGapMeasure,
  MEASURES,
  type Measurements,
  WHOLE_TRACK,
} from './goals';
import { IncrementalRider } from './IncrementalRider';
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
/** A change that makes more room than was asked for is taken back, to within this share of itself. */
const EXCESS_SHARE = 0.01;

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
  advice: Phrase[];
  /** What else it does, or costs the ride, in words. */
  notes?: Phrase[];
  /** The first harm that it brings to the rest of the ride, if that has been checked. */
  newFault?: Phrase | null;
}

/** How far a value is from its goal, in multiples of the measure's tolerance. Room is aimed at from above. */
function residualOf({ measure, target }: Goal, value: number): number {
  const { unit, tolerance, max } = MEASURES[measure];
  if (isGapMeasure(measure)) return value >= max ? 0 : Math.min(0, (value - target) / tolerance - 1);
  return (unit === '°' ? wrap(value - target + 180, 360) - 180 : value - target) / tolerance;
}

/** Every section's figures by its id, and those of the whole track. */
export function measureDesign(design: Design, row?: number, cache?: BuildCache): Record<string, Measurements> {
  const [trackDesign] = design.tracks;
  const { track } = buildTrack(trackDesign, cache);
  if (!track) return {};
  const runs: Run[] = [];
  const { heartlineM } = trackDesign.designedFor;
  const figures: Record<string, Measurements> = { [WHOLE_TRACK]: {} };
  for (const built of track.sections) {
    const lap = lapOver(track, built);
    runs[lap] ??= rideAlone(trackDesign, track, undefined, built);
    const measured = { run: runs[lap], train: trackDesign.train, row };
    figures[built.section.id] = measureSection(track.bones, built, heartlineM, measured);
  }
  for (const measure of Object.keys(GAP_MEASURES) as GapMeasureName[]) {
    if (!isMeasurable(design, measure)) continue;
    const gapsM = gapsBySection(design, track, measure);
    for (const [index, { section }] of track.sections.entries()) figures[section.id][measure] = gapsM[index];
    figures[WHOLE_TRACK][measure] = Math.min(...gapsM);
  }
  return figures;
}

export function checkGoals(design: Design, goals: readonly Goal[]): void {
  for (const goal of goals) {
    const { label } = MEASURES[goal.measure];
    if (goal.sectionId === WHOLE_TRACK) {
      if (!isGapGoal(goal))
        throw new InputError(`${quoted(label)} is a goal for one section, not for the whole track.`);
    } else if (!sectionsOf(design).some(({ id }) => id === goal.sectionId))
      throw new InputError('One of the goals is for a section that is no longer in the design.');
    if (isGapGoal(goal) && !isMeasurable(design, goal.measure))
      throw new InputError('There is no plot to keep inside. Give it a boundary or a height cap in the Site tab.');
  }
}

class Solver {
  private readonly parameters: Parameter[];
  private readonly indices: number[];
  private readonly incremental: IncrementalRider;
  private readonly needsRide: boolean;
  /** Banking that follows the speed moves the riders' reach, so for gaps it is part of every version. */
  private readonly follow: (version: Design) => Design;

  constructor(
    private readonly design: Design,
    private readonly request: SolveRequest,
    cache?: BuildCache,
  ) {
    this.parameters = request.parameters.map((ref) => parameterAt(design, ref));
    checkGoals(design, request.goals);
    const sections = sectionsOf(design);
    // Any section may be in the way of another, so a goal for room needs them all.
    this.indices = request.goals.map((goal) =>
      isGapGoal(goal) ? sections.length - 1 : sections.findIndex(({ id }) => id === goal.sectionId),
    );
    this.follow = request.goals.some(isGapGoal)
      ? speedFollowerOf(design, cache)
      : (version) => withTurnBackPins(version, cache);
    this.needsRide = request.goals.some(({ measure }) => MEASURES[measure].needsRide);
    const beyondM = this.needsRide ? 1.5 * trainLengthM(design.tracks[0].train) : 0;
    this.incremental = new IncrementalRider(design, Math.max(...this.indices), beyondM, cache);
  }

  solve(): Solution {
    const { parameters } = this;
    const { goals } = this.request;
    const residualsAt = (values: number[]): number[] | null =>
      this.valuesIn(this.versionAt(values))?.flatMap((figures, index) =>
        figures.map((value) => residualOf(goals[index], value)),
      ) ?? null;
    const isSolved = (residuals: number[] | null): boolean =>
      residuals?.every((residual) => Math.abs(residual) < AIMED_SHARE) ?? false;
    const best = leastSquares({ unknowns: parameters, residualsAt, isSolved, maxTrials: MAX_TRIALS });
    if (!best) throw new InputError(this.whyNotMeasured());

    const partWay = (share: number): number[] =>
      best.values.map((value, at) => lerp(parameters[at].start, value, share));
    const mayOvershoot = goals.every(isGapGoal) && isSolved(best.residuals);
    const values = mayOvershoot
      ? partWay(bisect((share) => isSolved(residualsAt(partWay(share))), 0, 1, EXCESS_SHARE))
      : best.values;
    const nearest = this.versionAt(values);
    const reached = (this.valuesIn(nearest) ?? []).map((figures, index) => {
      const value = Math.min(...figures);
      return { value, isMet: Math.abs(residualOf(goals[index], value)) <= 1 };
    });
    const advice = reached.every(({ isMet }) => isMet)
      ? goals.map((goal) => clashDespite(goal, nearest)).filter((clash) => clash !== null)
      : this.adviceOn(values, reached);
    const isMet = reached.every((goal) => goal.isMet) && advice.length === 0;
    return { design: isMet ? nearest : null, changes: changesIn(nearest, parameters), reached, advice };
  }

  private versionAt(values: number[]): Design {
    return this.follow(withValues(this.design, this.parameters, values));
  }

  /**
   * For each goal, its figure in each section that it is about. Null if one of those cannot be built, or is not ridden
   * to its end.
   */
  private valuesIn(version: Design): number[][] | null {
    const { track, problem } = this.incremental.build(version);
    const faultyIndex = sectionsOf(version).findIndex(({ id }) => id === problem?.sectionId);
    if (!track || (problem && faultyIndex <= Math.max(...this.indices))) return null;
    const measured = this.needsRide ? this.runOn(version, track) : undefined;
    const { heartlineM } = version.tracks[0].designedFor;
    const values = this.request.goals.map((goal, at) => {
      const { measure } = goal;
      if (isGapMeasure(measure)) return inScopeOf(goal, track, gapsBySection(version, track, measure));
      return [measureSection(track.bones, track.sections[this.indices[at]], heartlineM, measured)[measure]];
    });
    return values.every((figures): figures is number[] => figures.every((value) => value !== null)) ? values : null;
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
      if (reached[goal].isMet || MEASURES[measure].needsRide || isGapMeasure(measure)) return [];
      const lastChanged = sections
        .slice(0, index + 1)
        .findLastIndex(({ id }) => this.parameters.some(({ sectionId }) => sectionId === id));
      const holder = sections
        .slice(lastChanged + 1, index + (measure.startsWith('exit') ? 2 : 1))
        .find((section) => isHeldByPin(sections, sections.indexOf(section)));
      return holder ? [`The pin on ${quoted(labelOf(sections, holder))} holds the track there.`] : [];
    });
    const isShort = this.parameters.length < this.request.goals.filter((goal) => !isGapGoal(goal)).length;
    return [
      ...new Set([...heldByPins, ...atLimits, ...(isShort ? ['Each goal needs a value of its own to change.'] : [])]),
    ];
  }
}

export const solve = (design: Design, request: SolveRequest, cache?: BuildCache): Solution =>
  new Solver(design, request, cache).solve();
