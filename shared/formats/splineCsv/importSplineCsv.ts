import { type Imported, type ImportOptions, toWorldOf } from '../fitting/importOptions';
import { importRows } from '../fitting/importRows';
import { splineUpAxis } from '../fitting/upAxis';
import type { Table } from '../tables/table';
import { readSplineCsv, splineUnitOf, splineUpAxisOf, withSplineNames } from './readSplineCsv';

export function importSplineCsv(written: Table, name: string, given: ImportOptions): Imported {
  const table = withSplineNames(written);
  const options = { ...given, unit: given.unit ?? splineUnitOf(table) ?? undefined };
  const rows = readSplineCsv(table, toWorldOf({ ...options, upAxis: 'y' }));
  const statedAxis = given.upAxis ?? splineUpAxisOf(table);
  const upAxis = statedAxis ?? splineUpAxis(rows);
  if (upAxis !== 'y') {
    const upright = toWorldOf({ upAxis });
    for (const { position, up } of rows) {
      position.applyMatrix4(upright);
      up.transformDirection(upright);
    }
  }
  const imported = importRows(rows, name, options);
  imported.answers.upAxis = upAxis;
  imported.assumptions.unshift(
    ...(table === written ? [] : ['There is no header, and the columns are those of a NoLimits 2 spline.']),
    ...(statedAxis || upAxis === 'y' ? [] : ['Z is up, since the track’s Up vectors point that way.']),
  );
  return imported;
}
