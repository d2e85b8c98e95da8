// Plain lists of points, with or without a header, and the .sp files of graphics courses.
import { Vector3 } from 'three';
import { decimalsOf, IGNORE_PROGRESS, InputError, quoted } from '../../core';
import { type Coordinate, commonUnitOf, type TrackUnit } from '../tables/columnNames';
import { forEachNumberRow } from '../tables/numberRows';
import { AXES, type Axis } from '../tables/points';
import { statedUnitOf, statedUpAxisOf } from '../tables/statedUnits';
import { describeColumn, headerFault, lineCountOf, numberColumnsOf, type Table } from '../tables/table';
import { areDegrees, farAxesOf, moveToOrigin, projectDegrees } from './mapPoints';
import { type PointColumn, type PointColumns, pointColumnsOf } from './pointColumns';

const ROWS_PER_REPORT = 25_000;
/** Of the whole import. */
export const READING_SHARE = 0.1;
const SP_HEAD = /^\s*(\d+)[\s,;]+(\d+)[\s,;]*$/;
/** Such as "Track length" or "Distance along the rails", as against distance over the ground. */
const ALONG_TRACK = /^(?!.*(?:horiz|ground|plan))(?=.*(?:length|dist))(?=.*(?:track|rail|arc|path|along|travel))/i;
const REVERSED: Coordinate[] = ['west', 'south', 'down', 'left'];
const METRES_PER_DEGREE = 111_000;

export interface PointList {
  positions: Vector3[];
  /** Null unless the file states it. */
  unit: TrackUnit | null;
  /** What the file gives as its unit, if that is none that is known. */
  unknownUnit: string | null;
  /** Null unless the file shows it: by its header, or by being a profile or a map. */
  upAxis: Axis | null;
  /** The step of the last decimal place that is written. */
  precision: number;
  /** In a .sp file the first and last points only steer the curve. */
  isCatmullRom: boolean;
  /** How the file was read, where that is not plain. */
  assumptions: string[];
  omissions: string[];
}

type Placed = Pick<PointList, 'unit' | 'unknownUnit' | 'upAxis' | 'precision' | 'assumptions'>;

function readPositions(table: Table, axes: PointColumn[], onProgress = IGNORE_PROGRESS): Vector3[] {
  const wanted = axes.map(({ column }, axis) => ({ column, label: table.names[column] || AXES[axis] }));
  const lineCount = lineCountOf(table);
  const positions: Vector3[] = [];
  forEachNumberRow(table, wanted, ([x, y, z = 0], line) => {
    if (positions.length % ROWS_PER_REPORT === 0)
      onProgress({ stage: 'Reading the points', share: (READING_SHARE * line) / lineCount });
    positions.push(new Vector3(x, y, z));
  });
  return positions;
}

/** Turns x from length along the track to distance over the ground: each step has ds² = dx² + dy². */
function layOverGround(positions: Vector3[], rounding: number): void {
  const before = positions[0].clone();
  for (let at = 1; at < positions.length; at++) {
    const position = positions[at];
    const [along, rise] = [position.x - before.x, Math.abs(position.y - before.y)];
    if (rise > along + 2 * rounding)
      throw new InputError(`point ${at + 1}: the height changes by more than the length along the track grows`);
    before.copy(position);
    position.x = positions[at - 1].x + Math.sqrt(Math.max(0, along ** 2 - rise ** 2));
  }
}

/** Whether x and y are longitude and latitude. */
function isInDegrees(table: Table, { axes }: PointColumns, positions: Vector3[]): boolean {
  if (axes[0].coordinate === 'longitude') return true;
  if (axes[0].unit || !areDegrees(positions)) return false;
  // Maps' own programs call the longitude x. People mostly write it second.
  if ((table.headerLine !== null || Math.abs(positions[0].x) > 90) && Math.abs(positions[0].y) <= 90) return true;
  throw new InputError(
    'the points seem to be in degrees. Name the columns latitude, longitude and altitude in a header',
  );
}

/** Brings the positions to one unit, and to the origin if they are on a map. */
function place(table: Table, columns: PointColumns, positions: Vector3[]): Placed {
  const { axes } = columns;
  const inDegrees = isInDegrees(table, columns, positions);
  const elsewhere = statedUnitOf(table);
  const stated = axes.map(({ unit }) => table.cellUnit ?? unit ?? elsewhere.unit);
  // Degrees will become metres.
  const { unit, scales } = commonUnitOf(inDegrees ? stated.with(0, 'm').with(1, 'm') : stated);
  const signs = axes.map(({ coordinate }) => (REVERSED.includes(coordinate) ? -1 : 1));
  const scale = new Vector3(...scales.map((each, axis) => each * signs[axis]));
  for (const position of positions) position.multiply(scale);
  if (inDegrees) {
    if (positions.some(({ y }) => Math.abs(y) > 90)) throw new InputError('a latitude must be within ±90°');
    projectDegrees(positions);
  }

  const far = farAxesOf(positions);
  const isOnMap = inDegrees || far.includes(true);
  const mapUp = inDegrees ? 'z' : far.filter(Boolean).length === 2 ? AXES[far.indexOf(false)] : null;
  const upAxis = columns.upAxis ?? statedUpAxisOf(table) ?? mapUp;
  const isMoved = isOnMap || axes.some(({ coordinate }) => coordinate === 'elevation');
  if (isMoved) moveToOrigin(positions, upAxis ? AXES.indexOf(upAxis) : -1);

  const sizes = inDegrees ? scales.with(0, METRES_PER_DEGREE).with(1, METRES_PER_DEGREE) : scales;
  // Trailing zeros are often dropped, so of the columns that share a unit, the finest shows the rounding.
  const stepOf = (axis: number): number => {
    const alike = axes.filter((_, other) => sizes[other] === sizes[axis]);
    const places = table.sample.flatMap((cells) =>
      alike.map(({ column }) => decimalsOf(cells[column] ?? '', table.mark) || 0),
    );
    return 10 ** -Math.max(0, ...places) * sizes[axis];
  };
  const [x, y, z] = axes.map(({ column }) => describeColumn(table, column));
  const isChosen = table.headerLine === null && numberColumnsOf(table).length > axes.length;
  const precision = Math.max(...axes.map((_, axis) => stepOf(axis)));
  const isAlongTrack = axes.length === 2 && ALONG_TRACK.test(table.names[axes[0].column]);
  if (isAlongTrack) layOverGround(positions, precision);
  const along = isAlongTrack ? 'track' : 'ground';
  return {
    unit,
    unknownUnit: unit ? null : (axes.find(({ remark }) => remark)?.remark ?? elsewhere.unknown),
    upAxis,
    precision,
    assumptions: [
      ...(axes.length === 2 ? [`The points are a side view, with ${x} along the ${along} and ${y} up.`] : []),
      ...(isChosen && z ? [`Read ${x}, ${y} and ${z} as x, y and z.`] : []),
      ...(isMoved ? ['The points are on a map, and were moved to the origin with the lowest at ground level.'] : []),
    ],
  };
}

/** The count and the type of spline with which a .sp file starts. */
function readSpHead({ above }: Table, pointCount: number): Pick<PointList, 'isCatmullRom' | 'omissions'> {
  const [, count, type] = SP_HEAD.exec(above.at(-1)?.join(' ').slice(0, 100) ?? '') ?? [];
  if (Number(count) > pointCount)
    throw new InputError(`the list is cut short: its first line promises ${count} points, and it has ${pointCount}`);
  const omissions = [
    ...(Number(count) < pointCount ? [`The first line counts ${count} points, but all ${pointCount} are used.`] : []),
    ...(Number(type) > 0 ? [`Spline type ${type} is not known, so the track runs smoothly through every point.`] : []),
  ];
  return { isCatmullRom: Number(type) === 0, omissions };
}

export function readPointList(table: Table, onProgress = IGNORE_PROGRESS): PointList {
  const columns = pointColumnsOf(table);
  if (!columns) throw new InputError('the file has no rows of x, y and z');
  if (columns.axes.length === 2 && !columns.upAxis) throw headerFault(table, 'gives places on a map, but no height');
  const positions = readPositions(table, columns.axes, onProgress);
  const { isCatmullRom, omissions } = readSpHead(table, positions.length);
  const placed = place(table, columns, positions);
  const remark = columns.axes.find(({ remark }) => remark)?.remark;
  if (remark && !placed.unknownUnit) omissions.push(`The header’s ${quoted(remark)} is no unit that Camelback knows.`);
  return { positions, ...placed, isCatmullRom, omissions };
}
