// Whether a table is a list of points or a recording. Its header decides if it can, and else its numbers.

import { Box3, Vector3 } from 'three';
import { quantileOf, runsWhere } from '../../analysis';
import { chordsOf } from '../fitting/pointChecks';
import { namesForces } from '../recordings/format';
import { unitReading } from '../recordings/units';
import { isTimeName } from '../tables/columnNames';
import { samplePoints } from '../tables/points';
import { numberColumnsOf, type Table } from '../tables/table';
import { jitters, type PointColumns, pointColumnsOf, runsSteadily } from './pointColumns';

/** How far the size of the force strays while a phone waits, or is turned over. */
const RESTING_SPREAD = 1.1;
const FEWEST_BOUNCES = 6;
/** A path's extent over its length: the least for a track, and the value for a straight line. */
const REACH = { least: 0.05, straight: 0.999 };

const reachOf = (points: Vector3[]): number =>
  new Box3().setFromPoints(points).getSize(new Vector3()).length() /
  chordsOf(points).reduce((total, chord) => total + chord, 0);

/** However a phone is turned, it goes on reading 1 g. */
function staysAtOneG(points: Vector3[]): boolean {
  const sizes = points.map((point) => point.length());
  const [low, high] = [0.1, 0.9].map((share) => quantileOf(sizes, share));
  return unitReading(low) !== undefined && high < RESTING_SPREAD * low;
}

/** A recording may begin on the walk to the train, where each step takes the force above 1 g and below it. */
function bouncesAboutOneG(points: Vector3[]): boolean {
  const sizes = points.map((point) => point.length());
  const middle = quantileOf(sizes, 0.5);
  const bounces = runsWhere(sizes.length, (row) => sizes[row] > middle).length;
  return unitReading(middle) !== undefined && bounces >= FEWEST_BOUNCES;
}

function arePoints(table: Table, { axes, isStated, isDoubtful }: PointColumns): boolean {
  if (isStated) return true;
  const columns = axes.map(({ column }) => column);
  const points = samplePoints(table, columns);
  if (!isDoubtful) return !jitters(points);
  if (!runsSteadily(points)) return false;
  // After an index and a time, the forces come last.
  const last = samplePoints(table, numberColumnsOf(table).slice(-3));
  const seemsSensed = (rows: Vector3[]): boolean =>
    bouncesAboutOneG(rows) || (staysAtOneG(rows) && reachOf(rows) < REACH.straight);
  const hasForcesLast = table.headerLine === null && (jitters(last) || seemsSensed(last));
  return reachOf(points) > REACH.least && !seemsSensed(points) && !hasForcesLast;
}

export function holdsPoints(table: Table): boolean {
  const columns = pointColumnsOf(table);
  if (!columns) return false;
  // A simulation's points may come with their forces, but a recording has times.
  if (namesForces(table) && (table.names.some(isTimeName) || !columns.isStated)) return false;
  return arePoints(table, columns);
}
