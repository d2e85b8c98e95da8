// NoLimits 2's track spline export: a row for each point, with its position and the rider's axes.

import { Matrix4, Vector3 } from 'three';
import { InputError, kilometres, MAX_COORDINATE_M, MAX_TRACK_LENGTH_M, metres, phrase, quoted } from '../../core';
import type { BankedPoint } from '../../geometry';
import { MIN_LENGTH_M, SAME_PLACE_M } from '../fitting/pointChecks';
import { commonUnitOf, coordinateIn, foldName, type TrackUnit } from '../tables/columnNames';
import { forEachNumberRow, onlyColumn, type WantedColumn } from '../tables/numberRows';
import { AXES, type Axis, samplePoints } from '../tables/points';
import { statedUnitOf, statedUpAxisOf } from '../tables/statedUnits';
import { headerFault, numberColumnsOf, type Table } from '../tables/table';

/** Front and Left follow from these, and converters often leave them zero. */
export const SPLINE_COLUMNS = ['PosX', 'PosY', 'PosZ', 'UpX', 'UpY', 'UpZ'];
const FRONT_COLUMNS = ['FrontX', 'FrontY', 'FrontZ'];
export const FULL_HEADER = [
  'No.',
  ...['Pos', 'Front', 'Left', 'Up'].flatMap((name) => [`${name}X`, `${name}Y`, `${name}Z`]),
];
/** How far a direction's length may be from 1, if it is written to two decimals. */
const DIRECTION_ROUNDING = 0.02;

const JUMP = { leastM: 10, steps: 20, angleRad: 0.1 };

interface RowPoint extends BankedPoint {
  line: number;
  front: Vector3 | null;
}

/** It is only checked, and never kept. */
const rowFront = new Vector3();

/** With no `toWorld`, the file's coordinates are the world's. */
function pointOf(values: Float64Array, line: number, toWorld: Matrix4 | null): RowPoint {
  for (let axis = 0; axis < 3; axis++) {
    if (Math.abs(values[axis]) <= MAX_COORDINATE_M) continue;
    throw new InputError(phrase`line ${line}: ${SPLINE_COLUMNS[axis]} must be within ±${metres(MAX_COORDINATE_M)}`);
  }
  const position = new Vector3(values[0], values[1], values[2]);
  const up = new Vector3(values[3], values[4], values[5]).normalize();
  if (!(up.lengthSq() > 0.5)) throw new InputError(`line ${line}: UpX, UpY and UpZ give no direction`);
  const front = values.length > SPLINE_COLUMNS.length ? rowFront.set(values[6], values[7], values[8]) : null;
  if (toWorld) {
    position.applyMatrix4(toWorld);
    up.transformDirection(toWorld);
    front?.transformDirection(toWorld);
  }
  return { line, position, up, front };
}

/** Rows may thin out along a straight, so a long step counts only if it also leaves the line of the track. */
function isJump(step: Vector3, previousStep: Vector3): boolean {
  const leastM = Math.max(JUMP.leastM, JUMP.steps * previousStep.length());
  return previousStep.length() > 0 && step.length() > leastM && step.angleTo(previousStep) > JUMP.angleRad;
}

/** Takes the rows in turn. Those that were sorted, or mistyped, would otherwise become a tangle of track. */
class Path {
  readonly points: BankedPoint[] = [];
  lengthM = 0;
  private readonly step = new Vector3();
  private readonly previousStep = new Vector3();

  add({ line, position, up, front }: RowPoint): void {
    const last = this.points.at(-1);
    if (last) {
      const stepM = this.step.subVectors(position, last.position).length();
      if (stepM < SAME_PLACE_M) return;
      this.lengthM += stepM;
      this.checkStep(line, front);
      this.previousStep.copy(this.step);
    }
    this.points.push({ position, up });
  }

  private checkStep(line: number, front: Vector3 | null): void {
    const { step, previousStep } = this;
    if (step.dot(previousStep) < 0 || (front && step.dot(front) < 0)) {
      throw new InputError(`line ${line}: the track runs backwards here. Is a row mistyped, or out of order?`);
    }
    if (isJump(step, previousStep)) {
      const jump = metres(step.length(), 0);
      throw new InputError(phrase`line ${line}: the track jumps ${jump} here. Is the row mistyped, or a total?`);
    }
    if (this.lengthM > MAX_TRACK_LENGTH_M) {
      throw new InputError(phrase`line ${line}: the track passes the limit of ${kilometres(MAX_TRACK_LENGTH_M)}`);
    }
  }
}

const isNamed = (name: string, label: string): boolean => foldName(name.replace(/[([].*/, '')) === foldName(label);

export const namesUpColumns = ({ names }: Table): boolean =>
  names.some((name) => SPLINE_COLUMNS.slice(3).some((label) => isNamed(name, label)));

/** A spline that has lost its header is known by the three directions that end each row. Other tables are unchanged. */
export function withSplineNames(table: Table): Table {
  const count = table.headerLine === null ? numberColumnsOf(table).length : 0;
  if (count !== table.names.length || ![FULL_HEADER.length, FULL_HEADER.length - 1].includes(count)) return table;
  const isDirection = (first: number): boolean =>
    samplePoints(table, [first, first + 1, first + 2]).every((row) => Math.abs(row.length() - 1) < DIRECTION_ROUNDING);
  return [count - 9, count - 6, count - 3].every(isDirection) ? { ...table, names: FULL_HEADER.slice(-count) } : table;
}

function positionColumnsOf(table: Table): WantedColumn[] {
  return SPLINE_COLUMNS.slice(0, 3).map((label) => {
    const wanted = onlyColumn(table, label, (name) => coordinateIn(name)?.coordinate === label[3].toLowerCase());
    const remark = coordinateIn(table.names[wanted.column])?.remark;
    if (remark) throw headerFault(table, `gives ${label} in ${quoted(remark)}, which is no unit that Camelback knows`);
    return wanted;
  });
}

function unitsOf(table: Table): ReturnType<typeof commonUnitOf> {
  const named = positionColumnsOf(table).map(({ column }) => coordinateIn(table.names[column])?.unit);
  const { unit, unknown } = statedUnitOf(table);
  if (unknown && !named.some(Boolean))
    throw new InputError(`the positions are in ${quoted(unknown)}, which is no unit that Camelback knows`);
  return commonUnitOf(named.map((each) => table.cellUnit ?? each ?? unit));
}

/** Null unless the file states it. */
export function splineUpAxisOf(table: Table): Axis | null {
  const named = positionColumnsOf(table).findIndex(({ column }) => coordinateIn(table.names[column])?.isUp);
  return AXES[named] ?? statedUpAxisOf(table);
}

/** Null unless the file states it. */
export const splineUnitOf = (table: Table): TrackUnit | null => unitsOf(table).unit;

/** `toWorld` scales the file's coordinates to metres. */
export function readSplineCsv(table: Table, toWorld = new Matrix4()): BankedPoint[] {
  const hasFront = FRONT_COLUMNS.every((label) => table.names.some((name) => isNamed(name, label)));
  const directions = [...SPLINE_COLUMNS.slice(3), ...(hasFront ? FRONT_COLUMNS : [])];
  const wanted = [
    ...positionColumnsOf(table),
    ...directions.map((label) => onlyColumn(table, label, (name) => isNamed(name, label))),
  ];
  const { scales } = unitsOf(table);
  const transform = toWorld.equals(new Matrix4()) ? null : toWorld;
  const path = new Path();
  forEachNumberRow(table, wanted, (values, line) => {
    for (let axis = 0; axis < 3; axis++) values[axis] *= scales[axis];
    path.add(pointOf(values, line, transform));
  });
  if (path.lengthM < MIN_LENGTH_M)
    throw new InputError(phrase`the rows describe less than ${metres(MIN_LENGTH_M)} of track`);
  return path.points;
}
