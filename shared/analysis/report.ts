// Design → track → run → report. The app and the command line both come through here.
import type { TrackDesign } from '../design/design';
import type { Train } from '../design/settings';
import type { Site } from '../design/site';
import { InputError } from '../errors';
import { type Extremes, extremesOf } from '../math/scalar';
import { groundOf } from '../park/ground';
import { STEP_S, STEPS_PER_SECOND } from '../ride/clock';
import { type Axis, type Forces, onSeatAxes, type RowTrace, traceRow } from '../ride/seatForces';
import { courseOf, type Outcome, type Run, simulate } from '../ride/simulate';
import { dragLoadFactor, middleRow, rowCount } from '../ride/train';
import type { Zone } from '../ride/zones';
import { type BuildProblem, buildTrack, type Track } from '../track/buildTrack';
import { lowPass } from './filter';
import { type Finding, findingsOf } from './findings';
import { intensityOf, type Ratings, ratingsOf } from './ratings';

/** These change the train and how it starts, never the rails. */
export interface RideOptions {
  train?: Partial<Train>;
  /** Start at this speed on the track's first point, not in the station. */
  speedMps?: number;
  row?: number;
  /** The land under the track. With none, it is flat. */
  site?: Site;
  /** For trial runs, which need not follow a failed ride to its end. */
  endsAtRollback?: boolean;
}

export interface Summary {
  outcome: Outcome;
  isClosed: boolean;
  endsInStation: boolean;
  lengthM: number;
  durationS: number;
  maxSpeedMps: number;
  airtimeS: number;
  inversions: number;
  g: Record<Axis, Extremes>;
  ratings: Ratings;
  findings: Finding[];
}

export interface Report {
  track: Track;
  zones: Zone[];
  train: Train;
  run: Run;
  row: number;
  trace: RowTrace;
  /** On the rider's axes. */
  forces: Forces;
  filtered: Forces;
  intensity: Float64Array;
  summary: Summary;
}

/** Banked past 120°. An overbanked turn stays short of that. */
const INVERTED_UPRIGHTNESS = -0.5;

function countInversions(uprightness: Float64Array): number {
  let count = 0;
  let isInverted = false;
  for (const value of uprightness) {
    if (!isInverted && value < INVERTED_UPRIGHTNESS) count++;
    isInverted = value < (isInverted ? 0 : INVERTED_UPRIGHTNESS);
  }
  return count;
}

function perAxis<From, To>(values: Record<Axis, From>, convert: (value: From) => To): Record<Axis, To> {
  return {
    vertical: convert(values.vertical),
    lateral: convert(values.lateral),
    longitudinal: convert(values.longitudinal),
  };
}

export function rideTrack(
  design: TrackDesign,
  track: Track,
  problem: BuildProblem | null,
  options: RideOptions,
): Report {
  const train = { ...design.train, ...options.train };
  // An override gives the drag on the train as it is loaded; a design gives it for a full one.
  if (options.train?.dragPerM !== undefined) train.dragPerM /= dragLoadFactor(train);
  const row = options.row ?? middleRow(train);
  if (row > rowCount(train))
    throw new InputError(`row must be from 1 to ${rowCount(train)}, the number of rows in the train`);

  const course = courseOf(track);
  const startSpeedMps = options.speedMps ?? design.start.speedMps;
  const run = simulate(course, {
    train,
    startSpeedMps,
    startsInStation: options.speedMps === undefined,
    endsAtRollback: options.endsAtRollback,
  });
  const trace = traceRow(track.bones, run, train, row);
  // Ratings and airtime go by the car's axes, so that lying still in a flying seat counts as rest.
  const onCar = perAxis(trace.forces, (samples) => lowPass(samples, STEPS_PER_SECOND));
  const intensity = intensityOf(onCar);
  const forces = onSeatAxes(trace.forces, train.seating);
  const filtered = onSeatAxes(onCar, train.seating);

  const speeds = extremesOf(run.speedMps);
  const figures = {
    maxSpeedMps: Math.max(speeds.max, -speeds.min),
    airtimeS: onCar.vertical.filter((verticalG) => verticalG < 0).length * STEP_S,
    inversions: countInversions(trace.uprightness),
  };
  const summary: Summary = {
    outcome: run.outcome,
    isClosed: track.bones.isClosed,
    endsInStation: run.arrival !== null,
    lengthM: track.bones.lengthM,
    durationS: (run.frontM.length - 1) * STEP_S,
    ...figures,
    g: perAxis(filtered, extremesOf),
    ratings: ratingsOf({
      ...figures,
      intensity: intensity.total,
      lateralG: filtered.lateral,
      rollRateDps: trace.rollRateDps,
    }),
    findings: findingsOf(
      {
        ground: groundOf(options.site?.terrain),
        track,
        course,
        train,
        run,
        row,
        distanceM: trace.distanceM,
        forces: onCar,
      },
      problem,
    ),
  };
  return {
    track,
    zones: course.zones,
    train,
    run,
    row,
    trace,
    forces,
    filtered,
    intensity: intensity.running,
    summary,
  };
}

/** Throws if the design has no track at all. */
export function analyse(design: TrackDesign, options: RideOptions = {}): Report {
  const { track, problem } = buildTrack(design);
  if (!track) throw new InputError(problem?.message ?? 'the design has no sections, so there is nothing to ride');
  return rideTrack(design, track, problem, options);
}
