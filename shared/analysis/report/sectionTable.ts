// The ride, section by section, for the reported seat.
import { sum } from 'd3-array';
import { type Extremes, extremesOf } from '../../core';
import { isJunction } from '../../design';
import { AXES, type Axis, perAxis, STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import { sectionAt } from '../../geometry';
import type { ExplainedRating } from '../ratings/explainRatings';
import type { Ratings } from '../ratings/ratings';
import { airtimeOfS } from '../ride/airtime';
import { jerkOf, largestSizeOf } from '../ride/figures';
import { FILTER_LAG_STEPS } from '../ride/filter';
import type { Report } from './report';

/** Over every pass that the seat makes through a section. Speeds are sizes, and forces are filtered. */
interface SectionFigures {
  entryS: number;
  durationS: number;
  entrySpeedMps: number;
  exitSpeedMps: number;
  speedMps: Extremes;
  g: Record<Axis, Extremes>;
  airtimeS: number;
  jerkGps: number;
  rollRateDps: number;
}

export interface SectionRow {
  id: string;
  /** As in the section list. Switches and other marks have numbers there, but no length and so no row. */
  number: number;
  name: string;
  label: string;
  startM: number;
  lengthM: number;
  /** Null if the seat never gets there. */
  figures: SectionFigures | null;
  /** Over all sections, these add up to the ride's ratings. */
  points: Ratings;
}

const picked = (column: Float64Array, steps: number[]): Float64Array =>
  Float64Array.from(steps, (step) => column[step]);

export function sectionTableOf(report: Report, ratings: Record<keyof Ratings, ExplainedRating>): SectionRow[] {
  const { track, run, trace, filtered, rated, ratedSteps } = report;
  // A filtered value belongs to where the seat was a moment before.
  const groups = track.sections.map((built) => ({ ...built, steps: [] as number[], laggedSteps: [] as number[] }));
  for (const [step, distanceM] of trace.distanceM.subarray(0, ratedSteps).entries()) {
    sectionAt(groups, distanceM).steps.push(step);
    sectionAt(groups, trace.distanceM[Math.max(0, step - FILTER_LAG_STEPS)]).laggedSteps.push(step);
  }

  const jerks = perAxis(filtered, (column) => jerkOf(column, STEPS_PER_SECOND));
  const figuresOver = (steps: number[], laggedSteps: number[]): SectionFigures => {
    const speedsMps = picked(run.speedMps, steps).map(Math.abs);
    return {
      entryS: steps[0] * STEP_S,
      durationS: steps.filter((step) => step > 0).length * STEP_S,
      entrySpeedMps: speedsMps[0],
      exitSpeedMps: speedsMps[speedsMps.length - 1],
      speedMps: extremesOf(speedsMps),
      g: perAxis(filtered, (column) => extremesOf(picked(column, laggedSteps))),
      airtimeS: airtimeOfS(picked(rated.airborne, laggedSteps)),
      jerkGps: Math.max(...AXES.map((axis) => largestSizeOf(picked(jerks[axis], laggedSteps)))),
      rollRateDps: largestSizeOf(picked(trace.rollRateDps, steps)),
    };
  };

  return groups.flatMap(({ section, label, startM, endM, steps, laggedSteps }, index): SectionRow | [] => {
    if (isJunction(section) && endM === startM) return [];
    const pointsOf = (rating: keyof Ratings): number => sum(laggedSteps, (step) => ratings[rating].pointsByStep[step]);
    return {
      id: section.id,
      number: index + 1,
      name: section.name,
      label,
      startM,
      lengthM: endM - startM,
      figures: laggedSteps.length > 0 ? figuresOver(steps, laggedSteps) : null,
      points: { intensity: pointsOf('intensity'), excitement: pointsOf('excitement'), nausea: pointsOf('nausea') },
    };
  });
}
