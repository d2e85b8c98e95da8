// Which of a table's columns hold the coordinates of points, and what the header says of them.

import { Vector3 } from 'three';
import { medianOf, quantileOf, stepsOf } from '../recording/signal';
import { type Coordinate, type CoordinateName, coordinateIn, isTimeName, lengthUnitIn } from './columnNames';
import { parseNumber } from './numbers';
import { chordsOf } from './pointChecks';
import { numberColumnsOf, sampleOf, type Table } from './table';

export type Axis = 'x' | 'y' | 'z';
export const AXES: Axis[] = ['x', 'y', 'z'];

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
  /** Whether they are taken by their places, after a column that counts rows, distance or time. */
  before: 'index' | 'time' | null;
}

const HEIGHT: Coordinate[] = ['height', 'elevation'];
/** The ways to name a point, the fullest first. East, north and up are right-handed, like x, y and z. */
const NAMINGS: { names: Coordinate[][]; upAxis: Axis | null }[] = [
  { names: [['x'], ['y'], ['z']], upAxis: null },
  {
    names: [
      ['east', 'west'],
      ['north', 'south'],
      [...HEIGHT, 'z', 'y'],
    ],
    upAxis: 'z',
  },
  { names: [['longitude'], ['latitude'], [...HEIGHT, 'z']], upAxis: 'z' },
  { names: [['x'], ['y'], HEIGHT], upAxis: 'z' },
  { names: [['x'], HEIGHT, ['z']], upAxis: 'y' },
  { names: [HEIGHT, ['y'], ['z']], upAxis: 'x' },
  {
    names: [
      ['east', 'west'],
      ['north', 'south'],
    ],
    upAxis: null,
  },
  { names: [['longitude'], ['latitude']], upAxis: null },
  {
    names: [
      ['x', 'distance'],
      [...HEIGHT, 'y', 'z'],
    ],
    upAxis: 'y',
  },
];
const INDEX_NAME = /^(?:#|n|n[or]\.?|num(?:ber)?|i|id|idx|index|point|pt|node|vertex|row|)$/i;
/** More reversals than this in as many steps, and the columns are a sensor's. */
const JITTER = { leastSteps: 40, share: 0.35 };
/** Along a track, few steps turn back, and the short ones are at least this share of the long. */
const STEADY = { reversals: 0.05, stepRatio: 0.1 };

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
      before: null,
    };
  }
  return null;
}

const isSolid = ({ names }: Table): boolean => names.some((name) => /width|depth|side|lateral|offset/i.test(name));

export const samplePoints = ({ sample, mark }: Table, columns: number[]): Vector3[] =>
  sample
    .map((cells) => new Vector3(...columns.map((column) => parseNumber(cells[column] ?? '', mark))))
    .filter((point) => Number.isFinite(point.lengthSq()));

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

/** Even a filtered or simulated reading rests between its changes, where a track goes on. */
export function runsSteadily(points: Vector3[]): boolean {
  const [short, long] = [0.2, 0.9].map((share) => quantileOf(chordsOf(points), share));
  return short > STEADY.stepRatio * long && reversalsIn(points).share <= STEADY.reversals;
}

/** What a first column is, if it only counts along the others. */
function leadOf(table: Table, [first, ...rest]: number[]): PointColumns['before'] {
  const steps = stepsOf(sampleOf(table, first));
  const name = table.names[first];
  if (isTimeName(name)) return 'time';
  if (name !== '' && INDEX_NAME.test(name)) return 'index';
  if (rest.length < 3 || steps.some((step) => step < 0)) return null;
  const chords = chordsOf(samplePoints(table, rest.slice(0, 3)));
  const isDistance = Math.abs(medianOf(chords.map((chord, row) => chord / steps[row])) - 1) < 0.05;
  if (medianOf(steps) === 1 || isDistance) return 'index';
  return rest.length === 3 && medianOf(steps) < 1 ? 'time' : null;
}

function byPlace(table: Table): PointColumns | null {
  const numbers = numberColumnsOf(table);
  if (numbers.length < 2) return null;
  const before = leadOf(table, numbers);
  const axes = numbers.slice(before ? 1 : 0).map((column, axis): PointColumn => {
    const name = table.names[column];
    const isUp = coordinateIn(name)?.isUp ?? false;
    return { column, coordinate: AXES[axis], unit: lengthUnitIn(name), isUp, remark: null };
  });
  const isStated = axes.length > 0 && axes.every(({ unit }) => unit);
  const isProfile = axes.length === 2 && before !== 'time' && (isStated || axes[1].isUp || table.headerLine === null);
  if (axes.length !== 3 && !isProfile) return null;
  const upAxis = AXES[axes.findIndex(({ isUp }) => isUp)] ?? (isProfile ? 'y' : null);
  return { axes, upAxis, isStated, before };
}

/** Null if it has no columns that could be points. */
export const pointColumnsOf = (table: Table): PointColumns | null => byName(table) ?? byPlace(table);
