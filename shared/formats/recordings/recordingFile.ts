// A recording's file, opened as far as its table, and then read.

import { mapTriple, valueAt } from '../../analysis';
import { IGNORE_PROGRESS, InputError, type OnProgress } from '../../core';
import type { MappingOptions, RecordingSource, Sensed } from '../../studies';
import { decodeText } from '../files/text';
import { readTable, type Table } from '../tables/table';
import type { Unpacked } from './archive';
import { gravityColumnsOf } from './columns';
import { readRiderTable } from './riderTable';
import { readTimedRows, sensedIn, type TimedRows } from './sensorTable';
import { forceUnitIn } from './units';

export interface RecordingFile {
  source: RecordingSource;
  table: Table;
  /** Whether it is taken for a list of points, unless columns are chosen. */
  seemsPoints: boolean;
  unpacked: Unpacked | null;
}

/** The two sensors report at times of their own. */
function withGravity(rows: TimedRows, gravity: TimedRows, origin: string): TimedRows {
  const axes = mapTriple(rows.axes, (values, axis) =>
    values.map(
      (value, row) =>
        value + valueAt(gravity.times, gravity.axes[axis], rows.times[row] + rows.startS - gravity.startS),
    ),
  );
  return { ...rows, axes, hasGravityAdded: true, notes: [`Added back the gravity in ${origin}.`, ...rows.notes] };
}

/** Gravity may have a file of its own, or columns of its own. */
function withAnyGravity(
  rows: TimedRows,
  { source, table, unpacked }: RecordingFile,
  options: MappingOptions,
): TimedRows {
  const apart = source === 'sensorLogger' && unpacked?.gravity && readTable(decodeText(unpacked.gravity));
  if (apart) return withGravity(rows, readTimedRows(apart, {}, IGNORE_PROGRESS), '“Gravity.csv”');
  const columns = gravityColumnsOf(table, rows.forceColumns);
  if (!columns) return rows;
  const [unit, gravityUnit] = [rows.forceColumns, columns].map(([x]) => forceUnitIn(table.names[x]));
  if (unit && gravityUnit && unit !== gravityUnit) return rows;
  const forceColumns = mapTriple(columns, (column) => column + 1);
  return withGravity(rows, readTimedRows(table, { ...options, forceColumns }, IGNORE_PROGRESS), 'its own columns');
}

function samplesIn(file: RecordingFile, options: MappingOptions, onProgress: OnProgress): Sensed {
  const { source, table, seemsPoints, unpacked } = file;
  const { timeColumn, forceColumns, sampleRateHz, timeUnit, forceUnit } = options;
  const isMapped = [timeColumn, forceColumns, sampleRateHz, timeUnit, forceUnit].some((choice) => choice !== undefined);
  if (seemsPoints && !isMapped)
    throw new InputError('this is a track (a list of points), and not a recording. If it is one, choose its columns');
  if (source === 'riderAxes' && !isMapped) return readRiderTable(table);

  const rows = readTimedRows(table, options, onProgress);
  return sensedIn(table, withAnyGravity(rows, file, options), options, unpacked?.isReversed);
}

export function readSamples(file: RecordingFile, options: MappingOptions, onProgress: OnProgress): Sensed {
  const sensed = samplesIn(file, options, onProgress);
  return file.unpacked ? { ...sensed, notes: [`Took ${file.unpacked.member.origin}.`, ...sensed.notes] } : sensed;
}
