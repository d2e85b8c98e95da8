// Design → track → run → report. The app and the command line both come through here.

import { Vector3 } from 'three';
import type { Track } from '../../build';
import { type BuildProblem, buildOnce, buildTrack } from '../../build';
import type { Phrase } from '../../core';
import { clamp, type Extremes, extremesOf, InputError, toDegrees } from '../../core';
import type { Sensor, TrackDesign } from '../../design';
import type { Operation, Train } from '../../dynamics';
import {
  type Axis,
  carOfRow,
  courseOf,
  dragLoadFactor,
  type Forces,
  middleRow,
  type Outcome,
  onSeatAxes,
  operate,
  perAxis,
  type RideSetup,
  type RowTrace,
  type Run,
  rowCount,
  STEP_S,
  tracePoint,
  traceRow,
  zonesOf,
} from '../../dynamics';
import { railLengthOf } from '../../geometry';
import { createPlot, groundOf } from '../../site';
import { type CheckSet, runChecks, sourceOf } from '../checks/checkSets';
import { type Circulation, circulationOf } from '../checks/circulation';
import { unjudgedRideOf } from '../checks/unjudged';
import type { Finding } from '../findings/finding';
import { intensityOf, type RatedRide, type Ratings, ratingsOf } from '../ratings/ratings';
import { airborneOf, airtimeOfS } from '../ride/airtime';
import { countInversions, largestSizeOf } from '../ride/figures';
import { lowPassForces } from '../ride/filter';
import { type Conditions, hasLapped, isTestPiece, type OperatedRide } from '../ride/ride';
import { type RideTime, ratedStepsOf, rideTimeOf } from '../ride/rideTime';
import { NO_NEIGHBOURS, type Surroundings } from '../ride/surroundings';
import { loadFindingsOf } from '../structure/loadFindings';

/** These change the train and how it starts, never the rails. */
export interface RideOptions extends Partial<Surroundings> {
  train?: Partial<Train>;
  operation?: Partial<Operation>;
  /** Start alone at this speed on the track's first point, not in the station. */
  speedMps?: number;
  row?: number;
  /** From 1 at the left of the car. With none, forces are for the centre line. */
  seat?: number;
  /** Report this accelerometer, in place of a row and a seat. */
  sensor?: Sensor;
  /** All those of the design, for a report of every seat. */
  sensors?: Sensor[];
  /** Where trains take two ways in turn: 1 sends the ridden train by the second. */
  lap?: number;
  /** For trial runs, which go alone and need not follow a failed ride to its end. */
  endsAtRollback?: boolean;
  /** Which checks to run. By default, all. */
  checks?: CheckSet;
  /** Also checks the structure's loads, which takes far longer. A review always does. */
  checksLoads?: boolean;
}

/** The figures and ratings of a ride that fails stop where it does. */
export interface Summary {
  outcome: Outcome;
  isClosed: boolean;
  endsInStation: boolean;
  hasLapped: boolean;
  isTestPiece: boolean;
  /** The signalling has stopped the train, or it has rolled back over a switch or off moving track. */
  leavesRoute: boolean;
  lengthM: number;
  /** Of the whole run, until the train stands in the station. */
  durationS: number;
  rideTime: RideTime;
  maxSpeedMps: number;
  airtimeS: number;
  inversions: number;
  g: Record<Axis, Extremes>;
  ratings: Ratings;
  /** For the whole train, where the rest is for the reported seat. */
  findings: Finding[];
  unjudged: Phrase[];
}

/** What one seat goes through. */
export interface SeatRide {
  trace: RowTrace;
  /** On the rider's axes. */
  forces: Forces;
  filtered: Forces;
  /** Filtered. Ratings and airtime go by the car's axes, so that lying still in a flying seat counts as rest. */
  onCar: Forces;
  intensity: Float64Array;
  /** How many steps count in the figures and ratings: all, or those up to where the ride fails. */
  ratedSteps: number;
  rated: RatedRide;
}

export interface Report extends OperatedRide, SeatRide {
  row: number;
  seat: number | null;
  /** If there is one, the row is only the nearest to it. */
  sensor?: Sensor;
  sensors?: Sensor[];
  /** Computed when it is first read, since it checks every seat and a trial run does not need that. */
  readonly summary: Summary;
  /** Computed when it is first read, since it takes several laps. */
  readonly circulation: Circulation;
}

export function conditionsOf(design: TrackDesign, track: Track, options: RideOptions): Conditions {
  const train = { ...design.train, ...options.train };
  // An override gives the drag on the train as it is loaded; a design gives it for a full one.
  if (options.train?.dragPerM !== undefined) train.dragPerM /= dragLoadFactor(train);
  const operation = { ...design.operation, ...options.operation };
  if (options.speedMps !== undefined || options.endsAtRollback) operation.trains = 1;
  const ground = groundOf(options.site?.terrain);
  const plot = options.site?.plot ?? createPlot();
  const scenery = options.site?.scenery;
  return {
    coasterId: design.id,
    track,
    course: { ...courseOf(track, ground), firstLap: options.lap },
    ground,
    plot,
    scenery,
    neighbours: options.neighbours ?? NO_NEIGHBOURS,
    trackStyle: design.look.trackStyle,
    overrides: design.supports,
    train,
    operation,
    departure: startOf(design, options),
  };
}

function checkSeat(train: Train, row: number, seat = 1): void {
  if (row > rowCount(train))
    throw new InputError(`row must be from 1 to ${rowCount(train)}, the number of rows in the train`);
  if (seat < 1 || seat > train.seatsPerRow)
    throw new InputError(`seat must be from 1 to ${train.seatsPerRow}, the number of seats in a row`);
}

export function startOf(
  design: TrackDesign,
  { speedMps }: RideOptions,
): Pick<RideSetup, 'startSpeedMps' | 'startsInStation'> {
  return { startSpeedMps: speedMps ?? design.start.speedMps, startsInStation: speedMps === undefined };
}

export function seatRideOf(track: Track, run: Run, train: Train, row: number, seat?: number): SeatRide {
  return rideOf(traceRow(track.bones, run, train, row, seat), run, train, row);
}

/** The nearest row. One on a car that the train no longer has is on its last. */
export function rowOfSensor(train: Train, { car, pointM }: Sensor): number {
  const inCar = clamp(Math.floor((0.5 - pointM[2] / train.carLengthM) * train.rowsPerCar), 0, train.rowsPerCar - 1);
  return (Math.min(car, train.cars) - 1) * train.rowsPerCar + inCar + 1;
}

/** On the same axes as the seats. */
export function sensorRideOf(track: Track, run: Run, train: Train, sensor: Sensor): SeatRide {
  const row = rowOfSensor(train, sensor);
  return rideOf(
    tracePoint(track.bones, run, train, carOfRow(train, row), new Vector3(...sensor.pointM)),
    run,
    train,
    row,
  );
}

function rideOf(trace: RowTrace, run: Run, train: Train, row: number): SeatRide {
  const onCar = lowPassForces(trace.forces);
  const filtered = onSeatAxes(onCar, train.seating);
  const ratedSteps = ratedStepsOf(run);
  const ridden = (column: Float64Array): Float64Array => column.subarray(0, ratedSteps);
  const intensity = intensityOf(onCar);
  const ratedForces = perAxis(onCar, ridden);
  const airborne = airborneOf(ratedForces, trace.uprightness);
  const spinRadps = run.cars?.[carOfRow(train, row)].rates.spin;
  const rated = {
    intensity: (ratedSteps < run.frontM.length ? intensityOf(ratedForces) : intensity).total,
    maxSpeedMps: largestSizeOf(ridden(run.speedMps)),
    airborne,
    airtimeS: airtimeOfS(airborne),
    inversions: countInversions(ridden(trace.uprightness)),
    lateralG: ridden(filtered.lateral),
    rollRateDps: ridden(trace.rollRateDps),
    spinRateDps: spinRadps && ridden(spinRadps).map(toDegrees),
  };
  const forces = onSeatAxes(trace.forces, train.seating);
  return { trace, forces, filtered, onCar, intensity: intensity.running, ratedSteps, rated };
}

function summaryOf(report: Report, findings: Finding[], checksLoads = false): Summary {
  const ofLoads = checksLoads ? loadFindingsOf(report) : { findings: [], unjudged: [] };
  const { run, track, course, train, rated, ratedSteps } = report;
  return {
    outcome: run.outcome,
    isClosed: track.bones.isClosed,
    endsInStation: run.arrival !== null,
    hasLapped: hasLapped(report),
    isTestPiece: isTestPiece(report),
    leavesRoute: run.isHalted ?? (track.network !== undefined && run.outcome === 'ran-off-end'),
    lengthM: railLengthOf(track.bones),
    durationS: (run.frontM.length - 1) * STEP_S,
    rideTime: rideTimeOf(course, train, run),
    maxSpeedMps: rated.maxSpeedMps,
    airtimeS: rated.airtimeS,
    inversions: rated.inversions,
    g: perAxis(report.filtered, (column) => extremesOf(column.subarray(0, ratedSteps))),
    ratings: ratingsOf(rated),
    findings: [...findings, ...ofLoads.findings],
    unjudged: [...unjudgedRideOf(report), ...ofLoads.unjudged],
  };
}

export function rideTrack(
  design: TrackDesign,
  track: Track,
  problem: BuildProblem | null,
  options: RideOptions,
): Report {
  const conditions = conditionsOf(design, track, options);
  const { course, train, operation } = conditions;
  const { sensor, sensors, endsAtRollback } = options;
  const { row = middleRow(train), seat } = sensor ? { row: rowOfSensor(train, sensor), seat: undefined } : options;
  checkSeat(train, row, seat);

  const operated = operate(course, { train, ...conditions.departure, endsAtRollback }, operation);
  let summary: Summary | undefined;
  let circulation: Circulation | undefined;
  const report: Report = {
    ...conditions,
    ...operated,
    ...(sensor ? sensorRideOf(track, operated.run, train, sensor) : seatRideOf(track, operated.run, train, row, seat)),
    sensor,
    sensors,
    zones: track.network ? zonesOf(track) : course.zones,
    row,
    seat: seat ?? null,
    get summary() {
      const { checks = 'all', checksLoads } = options;
      summary ??= summaryOf(report, runChecks(checks, report, sourceOf(design, problem, options)), checksLoads);
      return summary;
    },
    get circulation() {
      circulation ??= circulationOf(report);
      return circulation;
    },
  };
  return report;
}

/** Throws if the design has no track at all, or more than the limit. */
export function trackToRide(
  design: TrackDesign,
  { neighbours }: RideOptions = {},
): { track: Track; problem: BuildProblem | null } {
  // One of several coasters is also a neighbour to the rest, so its track is shared with their checks.
  const { track, problem } = neighbours?.coasters.length ? buildOnce(design) : buildTrack(design);
  if (!track || problem?.isTooLong)
    throw new InputError(problem?.message ?? 'the design has no sections, so there is nothing to ride');
  return { track, problem };
}

export function rideDesign(design: TrackDesign, options: RideOptions = {}): Report {
  const { track, problem } = trackToRide(design, options);
  return rideTrack(design, track, problem, options);
}
