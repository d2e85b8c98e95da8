// Which of a table's columns hold the coordinates of points, and what the header says of them.

import type { Vector3 } from 'three';
import { medianOf, quantileOf, stepsOf } from '../../analysis';
import { chordsOf } from '../fitting/pointChecks';
import { type Coordinate, type CoordinateName, coordinateIn, isTimeName, lengthUnitIn } from '../tables/columnNames';
import { AXES, type Axis, samplePoints } from '../tables/points';
import { numberColumnsOf, sampleOf, type Table } from '../tables/table';

export interface PointColumn extends CoordinateName {
  /** From 0. */
  column: number;
}

export interface PointColumns {
  /** For x, y and z. A profile has no z. */
  axes: PointColumn[];
  upAxis: Axis | null;
  /** Whether the header says that they are lengths or places, where a sensor's could be "x, y, z" too. */
  isStated: boolean;
  /** Whether other columns suggest a recording: a time, or more numbers than a point has. */
  isDoubtful: boolean;
}

const HEIGHT: Coordinate[] = ['height', 'elevation'];
const EAST: Coordinate[] = ['east', 'west'];
const NORTH: Coordinate[] = ['north', 'south'];
const ALONG: Coordinate[] = ['x', 'distance'];
const SIDE: Coordinate[] = ['right', 'left', 'z'];
const UP: Coordinate[] = [...HEIGHT, 'down', 'y', 'z'];
/** The ways to name a point, the fullest first. Each is right-handed, like x, y and z. */
const NAMINGS: { names: Coordinate[][]; upAxis: Axis | null }[] = [
  { names: [['x'], ['y'], ['z']], upAxis: null },
  { names: [EAST, NORTH, UP], upAxis: 'z' },
  { names: [['longitude'], ['latitude'], UP], upAxis: 'z' },
  { names: [['x'], ['y'], HEIGHT], upAxis: 'z' },
  { names: [HEIGHT, ['y'], ['z']], upAxis: 'x' },
  { names: [ALONG, [...HEIGHT, 'y'], SIDE], upAxis: 'y' },
  { names: [EAST, NORTH], upAxis: null },
  { names: [['longitude'], ['latitude']], upAxis: null },
  { names: [ALONG, UP], upAxis: 'y' },
];
const INDEX_NAME = /^(?:#|n|n[or]\.?|num(?:ber)?|i|id|idx|index|point|pt|node|vertex|row)$/i;
/** A spline's row has this many. */
const MOST_CELLS_OF_A_POINT = 13;
/** More reversals than this in as many steps, and the columns are a sensor's. */
const JITTER = { leastSteps: 40, share: 0.35 };
/** Along a track, few steps turn back, the short ones are not far below the long, and each is much like the last. */
const STEADY = { reversals: 0.05, stepRatio: 0.1, change: 0.1 };

function byName(table: Table): PointColumns | null {
  const named = table.names.flatMap((name, column) => {
    const coordinate = coordinateIn(name);
    return coordinate ? [{ ...coordinate, column }] : [];
  });
  const find = (names: Coordinate[]): PointColumn | undefined =>
    names.flatMap((name) => named.filter(({ coordinate }) => coordinate === name))[0];
  for (const { names, upAxis } of NAMINGS) {
    const axes = names.map(find).filter((axis) => axis !== undefined);
    if (axes.length < names.length) continue;
    // "Length, Width, Height" is no profile.
    if (axes.length === 2 && upAxis && !axes.every(({ coordinate }) => coordinate.length === 1) && isSolid(table))
      break;
    return {
      axes,
      upAxis: upAxis ?? AXES[axes.findIndex(({ isUp }) => isUp)] ?? null,
      isStated: axes.some(
        ({ unit, column, coordinate }) => unit || coordinate.length > 1 || /pos/i.test(table.names[column]),
      ),
      isDoubtful: table.names.some(isTimeName),
    };
  }
  return null;
}

const isSolid = ({ names }: Table): boolean => names.some((name) => /width|depth|lateral/i.test(name));

function reversalsIn(points: Vector3[]): { steps: number; share: number } {
  const steps = points
    .slice(1)
    .map((point, index) => point.clone().sub(points[index]))
    .filter((step) => step.lengthSq() > 0);
  const count = steps.slice(1).filter((step, index) => step.dot(steps[index]) < 0).length;
  return { steps: steps.length, share: count / steps.length };
}

/** A sensor's readings jitter to and fro, as no track does. */
export function jitters(points: Vector3[]): boolean {
  const { steps, share } = reversalsIn(points);
  return steps >= JITTER.leastSteps && share >= JITTER.share;
}

/** A track's points advance by similar steps. A sensor's readings, even filtered or simulated, pause between changes. */
export function runsSteadily(points: Vector3[]): boolean {
  const chords = chordsOf(points);
  const [short, long] = [0.2, 0.9].map((share) => quantileOf(chords, share));
  const changes = chords.slice(1).map((chord, row) => Math.abs(chord / chords[row] - 1));
  if (chords.length >= JITTER.leastSteps && medianOf(changes) > STEADY.change) return false;
  return short > STEADY.stepRatio * long && reversalsIn(points).share <= STEADY.reversals;
}

/** What a first column is, if it is not a coordinate. Row numbers and distances are an `index`. */
function leadOf(table: Table, [first, ...rest]: number[]): 'index' | 'time' | null {
  const [values, name] = [sampleOf(table, first), table.names[first]];
  const steps = stepsOf(values);
  if (isTimeName(name)) return 'time';
  if (INDEX_NAME.test(name)) return 'index';
  if (rest.length < 2 || steps.some((step) => step < 0)) return null;
  // Beside two columns it may be x, unless the next runs on as x does.
  if (rest.length === 2)
    return values[0] <= 1 &&
      steps.every((step) => step === 1) &&
      stepsOf(sampleOf(table, rest[0])).every((step) => step > 1)
      ? 'index'
      : null;
  const chords = chordsOf(samplePoints(table, rest.slice(0, 3)));
  const isDistance =
    quantileOf(
      chords.map((chord, row) => Math.abs(chord / steps[row] - 1)),
      0.75,
    ) < 0.1;
  return medianOf(steps) === 1 || isDistance ? 'index' : 'time';
}

/** Whether the first two of five or more columns number the rows, as a section and a point in it do. */
function hasTwoIds(table: Table, numbers: number[]): boolean {
  if (numbers.length < 5) return false;
  const ids = numbers.slice(0, 2);
  if (!table.sample.every((cells) => ids.every((column) => /^\s*\d+\s*$/.test(cells[column] ?? '')))) return false;
  const [first, second] = ids.map((column) => sampleOf(table, column));
  const counts = (values: Float64Array): boolean => medianOf(stepsOf(values)) === 1;
  // A column of zeros after a count is the x of a side view.
  const groups = (values: Float64Array): boolean =>
    values.some((value) => value > 0) && stepsOf(values).every((step) => step === 0 || step === 1);
  return counts(second) ? stepsOf(first).every((step) => step >= 0) : counts(first) && groups(second);
}

function byPlace(table: Table): PointColumns | null {
  const numbers = numberColumnsOf(table);
  if (numbers.length < 2) return null;
  const lead = leadOf(table, numbers);
  const isNumberedTwice = hasTwoIds(table, numbers);
  const rest = numbers.slice(isNumberedTwice ? 2 : lead ? 1 : 0);
  const axes = rest.slice(0, 3).map((column, axis): PointColumn => {
    const name = table.names[column];
    const isUp = coordinateIn(name)?.isUp ?? false;
    return { column, coordinate: AXES[axis], unit: lengthUnitIn(name), isUp, remark: null };
  });
  const isStated = axes.every(({ unit }) => unit);
  const isProfile = axes.length === 2 && lead !== 'time' && (isStated || axes[1].isUp || table.headerLine === null);
  if (axes.length < 3 && !isProfile) return null;
  const upAxis = AXES[axes.findIndex(({ isUp }) => isUp)] ?? (isProfile ? 'y' : null);
  const isDoubtful = lead === 'time' || isNumberedTwice || rest.length > 3 || table.names.some(isTimeName);
  return { axes, upAxis, isStated, isDoubtful };
}

/** Whether x, y and z each have a row, rather than a column. */
export function runsAcross(table: Table): boolean {
  const { sample, headerLine } = table;
  const labels = new Set(sample.map(([label]) => coordinateIn(label)?.coordinate).filter(Boolean));
  const isBare = headerLine === null && sample.length >= 2 && numberColumnsOf(table).length > MOST_CELLS_OF_A_POINT;
  return sample.length <= 4 && (labels.size >= 2 || isBare);
}

/** Null if it has no columns that could be points. */
export const pointColumnsOf = (table: Table): PointColumns | null => byName(table) ?? byPlace(table);
