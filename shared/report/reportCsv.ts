// Forces, a row for each step. Scripts rely on the columns' names: add columns, but never rename one.

import type { RecordingReport } from '../analysis';
import { type Report, rowOfSensor, type SeatRide, seatRideOf, sensorRideOf, withoutLag } from '../analysis';
import { InputError, MAX_TABLE_ROWS, toDegrees } from '../core';
import type { CarMotion } from '../dynamics';
import { AXES, carOfRow, type Forces, perAxis, STEP_S, seatCount, seatPlacesOf } from '../dynamics';
import {
  type Column,
  type Columns,
  type ColumnValues,
  type CsvDialect,
  columnValuesOf,
  csvHeader,
  csvRows,
  numbers,
  writeCsv,
} from '../formats';
import { sectionAt } from '../geometry';
import { coasterColumn } from './tableCsv';

const TIME: Column<number> = numbers(5, (step) => step * STEP_S);

const column = (values: Float64Array, decimals: number): Column<number> => numbers(decimals, (step) => values[step]);

function forceColumns(forces: Forces, suffix = ''): Columns<number> {
  return Object.fromEntries(AXES.map((axis) => [`g_${axis}${suffix}`, column(forces[axis], 4)]));
}

const filteredColumns = (filtered: Forces): Columns<number> => forceColumns(perAxis(filtered, withoutLag), '_filtered');

/** For a car that spins, or a boat: only the motions that it has. */
function carMotionColumns({ places, rates, immersionM }: CarMotion): Columns<number> {
  const inDegrees = (valuesRad: Float64Array): Column<number> => column(valuesRad.map(toDegrees), 2);
  return {
    ...(rates.spin && { spin_rate_dps: inDegrees(rates.spin) }),
    ...(places.spin && { spin_deg: inDegrees(places.spin) }),
    ...(places.heave && { heave_m: column(places.heave, 4) }),
    ...(places.pitch && { boat_pitch_deg: inDegrees(places.pitch.map((dipRad) => -dipRad)) }),
    ...(places.roll && { boat_roll_deg: inDegrees(places.roll) }),
    ...(immersionM && { immersion_m: column(immersionM, 4) }),
  };
}

function rideColumns({ run, track, train }: Report, row: number, ride: SeatRide): Columns<number> {
  const { trace, forces, filtered, intensity } = ride;
  return {
    time_s: TIME,
    distance_m: column(trace.distanceM, 4),
    speed_mps: column(run.speedMps, 4),
    x_m: column(trace.xM, 4),
    y_m: column(trace.yM, 4),
    z_m: column(trace.zM, 4),
    ...forceColumns(forces),
    roll_rate_dps: column(trace.rollRateDps, 2),
    intensity: column(intensity, 3),
    section: { text: (step) => sectionAt(track.sections, trace.distanceM[step]).section.name },
    ...filteredColumns(filtered),
    ...(run.cars && carMotionColumns(run.cars[carOfRow(train, row)])),
  };
}

/** For the reported seat. */
export function writeReportCsv(report: Report, dialect: CsvDialect = 'comma', coasterName?: string): string {
  const columns = { ...rideColumns(report, report.row, report), ...coasterColumn(coasterName) };
  return writeCsv(columns, report.run.frontM.keys(), dialect);
}

/** The whole ride of each seat in turn and then of each sensor, with more columns to say whose it is. */
export function writeAllSeatsCsv(report: Report, dialect: CsvDialect = 'comma', coasterName?: string): string {
  const { track, run, train, sensors = [] } = report;
  const rows = (seatCount(train) + sensors.length) * run.frontM.length;
  if (rows > MAX_TABLE_ROWS) {
    throw new InputError(`all seats would take ${rows} rows, past the limit of ${MAX_TABLE_ROWS}. Write one at a time`);
  }
  const parts: string[] = [];
  const write = (ride: SeatRide, row: number, seat: number, sensorName: string): void => {
    const columns: Columns<number> = {
      ...rideColumns(report, row, ride),
      row: numbers(0, () => row),
      seat: numbers(0, () => seat),
      ...(sensors.length > 0 && { sensor: { text: () => sensorName } }),
      ...coasterColumn(coasterName),
    };
    if (parts.length === 0) parts.push(csvHeader(columns, dialect));
    parts.push(csvRows(columns, run.frontM.keys(), dialect));
  };
  for (const [row, seat] of seatPlacesOf(train)) write(seatRideOf(track, run, train, row, seat), row, seat, '');
  // Sensors are numbered on from the seats, so that a row and a seat still tell every ride apart.
  for (const [index, sensor] of sensors.entries()) {
    write(
      sensorRideOf(track, run, train, sensor),
      rowOfSensor(train, sensor),
      train.seatsPerRow + 1 + index,
      sensor.name,
    );
  }
  return parts.join('');
}

/** Only those that a recording can know. */
function recordingColumns({ forces, filtered, intensity }: RecordingReport): Columns<number> {
  return {
    time_s: TIME,
    ...forceColumns(forces),
    intensity: column(intensity.running, 3),
    ...filteredColumns(filtered),
  };
}

/** A gap in a recording has no rows. */
const recordedSteps = ({ isInGap }: RecordingReport): number[] => [...isInGap.keys()].filter((step) => !isInGap[step]);

export const writeRecordingCsv = (report: RecordingReport, dialect: CsvDialect = 'comma'): string =>
  writeCsv(recordingColumns(report), recordedSteps(report), dialect);

export const rideColumnValues = (report: Report): ColumnValues =>
  columnValuesOf(rideColumns(report, report.row, report), [...report.run.frontM.keys()]);

export const recordingColumnValues = (report: RecordingReport): ColumnValues =>
  columnValuesOf(recordingColumns(report), recordedSteps(report));
