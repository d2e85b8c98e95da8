// All that a report can tell beyond its summary, as plain data. It costs too much to work out on every edit.

import {
  carOfRow,
  type Forces,
  onSeatAxes,
  perAxis,
  rowCount,
  STEPS_PER_SECOND,
  traceRow,
  type WheelLoads,
  wheelLoadsOf,
} from '../../dynamics';
import { TRACK_CROSS_SECTIONS } from '../../structure';
import type { AmongRealRides } from '../character/standing';
import type { Capacity } from '../checks/capacity';
import { restraintOf } from '../limits/curves';
import { type LimitPlots, limitPlotsOf } from '../limits/plots';
import type { SeatCheck, Window } from '../limits/windows';
import { type ExplainedRating, explainRatings } from '../ratings/explainRatings';
import { type Ratings, ratingsOf } from '../ratings/ratings';
import { lowPassForces } from '../ride/filter';
import { CarSeats } from '../seats/CarSeats';
import { everyCar, filterInPlace } from '../seats/everyCar';
import { addToSpread, createSpread, type Spread } from '../seats/spread';
import type { Report } from './report';
import { characterOf, type RideCharacter, rideAmongRealRides } from './rideCharacter';
import { type SectionRow, sectionTableOf } from './sectionTable';
import { type Signalling, signallingOf } from './signalling';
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
  character: RideCharacter;
  amongRealRides: AmongRealRides;
  limits: LimitPlots;
  capacity: Capacity | null;
  signalling: Signalling;
  /** The reported seat's forces, on the rider's axes. */
  filtered: Forces;
  spread: { raw: Spread; filtered: Spread };
  /** The reported seat's place in the first row and in the last. */
  front: SeatCurves;
  back: SeatCurves;
  /** Of the reported row's car. */
  wheels: WheelLoads;
}

function seatCurvesOf({ track, run, train }: Report, row: number, seat: number | null): SeatCurves {
  const trace = traceRow(track.bones, run, train, row, seat ?? undefined);
  const raw = onSeatAxes(trace.forces, train.seating);
  return { row, distanceM: trace.distanceM, raw, filtered: lowPassForces(raw) };
}

export function ratingsExplainedFor({ rated, ratedSteps, onCar, run, trace }: Report): Details['ratings'] {
  const ridden = (column: Float64Array): Float64Array => column.subarray(0, ratedSteps);
  const columns = {
    onCar: perAxis(onCar, ridden),
    speedMps: ridden(run.speedMps),
    uprightness: ridden(trace.uprightness),
  };
  return explainRatings(rated, ratingsOf(rated), columns);
}

/**
 * The corner seats go first. They are the most extreme, and leave few windows in which another seat could add to a
 * plot.
 */
function plotCar(car: CarSeats, plotters: readonly SeatCheck<void>[]): void {
  for (const { axes, windowsIn, run } of plotters) {
    const runOn = (isCorner: boolean, windows: readonly Window[]): void => {
      const seats = car.seats.filter((seat) => seat.isCorner === isCorner);
      for (const window of windows) for (const seat of seats) run(car.forcesOn(seat, axes, window));
    };
    const windows = windowsIn(car.bounds);
    runOn(true, windows);
    if (windows.length === 0 || car.seats.every(({ isCorner }) => isCorner)) continue;
    const remaining = windowsIn(car.bounds);
    if (car.canAfford(remaining)) runOn(false, remaining);
  }
}

/** The limit plots and the spread of forces, from one pass over the cars. */
function wholeTrainOf(report: Report): Pick<Details, 'limits' | 'spread'> {
  const { run, train, ratedSteps } = report;
  const spread = { raw: createSpread(run.frontM.length), filtered: createSpread(run.frontM.length) };
  const seats = new CarSeats(train, run.frontM.length);
  const limits = limitPlotsOf(report.filtered, STEPS_PER_SECOND, restraintOf(train), (plotters) => {
    for (const [car, forces] of everyCar(report)) {
      addToSpread(spread.raw, seats.moveTo(car, forces), ratedSteps);
      addToSpread(spread.filtered, seats.moveTo(car, filterInPlace(forces)), ratedSteps);
      plotCar(seats, plotters);
    }
  });
  return { limits, spread };
}

const wheelsOf = ({ track, run, train, row, trackStyle }: Report): WheelLoads =>
  wheelLoadsOf(track.bones, run, train, carOfRow(train, row), TRACK_CROSS_SECTIONS[trackStyle].halfGaugeM);

export function detailsOf(report: Report): Details {
  const ratings = ratingsExplainedFor(report);
  const character = characterOf(report);
  return {
    statistics: statisticsOf(report),
    ratings,
    sections: sectionTableOf(report, ratings),
    character,
    amongRealRides: rideAmongRealRides(report, character),
    ...wholeTrainOf(report),
    capacity: report.circulation.capacity,
    signalling: signallingOf(report),
    filtered: report.filtered,
    front: seatCurvesOf(report, 1, report.seat),
    back: seatCurvesOf(report, rowCount(report.train), report.seat),
    wheels: wheelsOf(report),
  };
}
