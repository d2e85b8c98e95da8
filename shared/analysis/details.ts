// All that a report can tell beyond its summary, as plain data. It costs too much to work out on every edit.
import { STEPS_PER_SECOND } from '../ride/clock';
import { type Forces, onSeatAxes, traceRow } from '../ride/seatForces';
import { rowCount } from '../ride/train';
import { type Capacity, capacityOf } from './capacity';
import { type ExplainedRating, explainRatings } from './explainRatings';
import { lowPassForces } from './filter';
import { restraintOf } from './limits/curves';
import { type LimitPlots, limitPlotsOf } from './limits/plots';
import { type Ratings, ratingsOf } from './ratings';
import type { Report } from './report';
import { everySeat, type Spread, spreadOf } from './seats';
import { type SectionRow, sectionTableOf } from './sectionTable';
import { type Statistics, statisticsOf } from './statistics';

/** One seat's forces on the rider's axes, with its place at each step so that two can be laid over each other. */
export interface SeatCurves {
  row: number;
  distanceM: Float64Array;
  raw: Forces;
  filtered: Forces;
}

export interface Details {
  statistics: Statistics;
  ratings: Record<keyof Ratings, ExplainedRating>;
  sections: SectionRow[];
  limits: LimitPlots;
  capacity: Capacity | null;
  /** The reported seat's forces, on the rider's axes. */
  filtered: Forces;
  spread: { raw: Spread; filtered: Spread };
  /** The reported seat's place in the first row and in the last. */
  front: SeatCurves;
  back: SeatCurves;
}

export function seatCurvesOf({ track, run, train }: Report, row: number, seat: number | null): SeatCurves {
  const trace = traceRow(track.bones, run, train, row, seat ?? undefined);
  const raw = onSeatAxes(trace.forces, train.seating);
  return { row, distanceM: trace.distanceM, raw, filtered: lowPassForces(raw) };
}

export function ratingsExplainedFor({ rated, onCar, run, trace }: Report): Details['ratings'] {
  return explainRatings(rated, ratingsOf(rated), { onCar, speedMps: run.speedMps, uprightness: trace.uprightness });
}

function* filteredForcesOf(report: Report): Generator<Forces> {
  for (const { forces } of everySeat(report, 'filtered')) yield forces;
}

export function detailsOf(report: Report): Details {
  const ratings = ratingsExplainedFor(report);
  return {
    statistics: statisticsOf(report),
    ratings,
    sections: sectionTableOf(report, ratings),
    limits: limitPlotsOf(report.filtered, filteredForcesOf(report), STEPS_PER_SECOND, restraintOf(report.train)),
    capacity: capacityOf(report),
    filtered: report.filtered,
    spread: { raw: spreadOf(report, 'raw'), filtered: spreadOf(report, 'filtered') },
    front: seatCurvesOf(report, 1, report.seat),
    back: seatCurvesOf(report, rowCount(report.train), report.seat),
  };
}
