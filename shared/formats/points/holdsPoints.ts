// Whether a table is a spline, a list of points or a recording. Its header decides if it can, and else its numbers.
import { Box3, Vector3 } from 'three';
import { quantileOf, runsWhere } from '../../analysis';
import { chordsOf } from '../fitting/pointChecks';
import { namesAccelerations } from '../recordings/columns';
import { riderAxisCountOf } from '../recordings/riderTable';
import { unitReading } from '../recordings/units';
import { namesUpColumns, withSplineNames } from '../splineCsv/readSplineCsv';
import { isTimeName } from '../tables/columnNames';
import { numberColumnsOf, type Table } from '../tables/table';
import { jitters, type PointColumns, pointColumnsOf, runsSteadily, samplePoints } from './pointColumns';

export type TableKind = 'splineCsv' | 'points' | 'recording';

/** How far the size of the force strays while a phone waits, or is turned over. */
const RESTING_SPREAD = 1.1;
const FEWEST_BOUNCES = 6;
/** Of a path's extent to its length: the least for a track, and that of a straight, which may lie anywhere. */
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

/** Null for a table that can be none of them. */
export function kindOfTable(table: Table): TableKind | null {
  if (namesUpColumns(withSplineNames(table))) return 'splineCsv';
  const columns = pointColumnsOf(table);
  const isTimed = table.names.some(isTimeName);
  const namesForces = namesAccelerations(table) || riderAxisCountOf(table) > 1;
  // A simulation's points may come with their forces, but a recording has times.
  if (namesForces && (isTimed || !columns?.isStated)) return 'recording';
  if (columns && arePoints(table, columns)) return 'points';
  // Any other table of numbers may be a recording, once its columns have been chosen.
  return isTimed || numberColumnsOf(table).length >= 3 ? 'recording' : null;
}
