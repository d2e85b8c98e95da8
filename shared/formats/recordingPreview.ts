// All that the app shows of a recording's file, as far as it could be read.
import type { Period, Restraint } from '../analysis';
import { coarseOf, durationOf, judgeRecording, type RecordingReport } from '../analysis';
import type { OnProgress } from '../core';
import { InputError } from '../core';
import type { Forces } from '../dynamics';
import type { PreparedRecording, RecordingOptions, RecordingSource } from '../studies';
import type { Contents } from './files/contents';
import { openRecordingFile, prepareFile } from './openRecording';
import { columnsOf, type RecordingColumns } from './recordings/columns';
import { UnusableRecording } from './recordings/units';
import type { Table } from './tables/table';

const PREVIEW_ROWS = 4;
const PREVIEW_CELL_LENGTH = 40;

export interface TablePreview {
  names: string[];
  rows: string[][];
  columns: RecordingColumns;
}

export interface RecordingView extends Pick<PreparedRecording, 'trim' | 'blindSpots' | 'assumptions' | 'doubts'> {
  report: RecordingReport;
  kept: Period;
  /** Of the whole file, ten to a second, and NaN in its gaps. */
  outline: Forces;
  fileDurationS: number;
}

export type RecordingReading = { source: RecordingSource; table: TablePreview } & (
  | { view: RecordingView; problem: null }
  /** Other options may mend it. */
  | { view: null; problem: string }
);

function previewOf(table: Table, options: RecordingOptions): TablePreview {
  const shortened = (cell = ''): string => cell.trim().slice(0, PREVIEW_CELL_LENGTH);
  const rows = table.sample
    .slice(0, PREVIEW_ROWS)
    .map((cells) => table.names.map((_, column) => shortened(cells[column])));
  return { names: table.names.map(shortened), rows, columns: columnsOf(table, options) };
}

function viewOf(
  { recording, whole, kept, trim, blindSpots, assumptions, doubts }: PreparedRecording,
  restraint: Restraint,
): RecordingView {
  const { timesS, forces } = whole;
  const blocks = coarseOf({ timesS, axes: [forces.lateral, forces.vertical, forces.longitudinal] });
  const [lateral, vertical, longitudinal] = [0, 1, 2].map((axis) =>
    Float64Array.from(blocks, (block) => block.getComponent(axis)),
  );
  const outline = { vertical, lateral, longitudinal };
  const report = judgeRecording(recording, restraint);
  return { report, kept, trim, outline, fileDurationS: durationOf(whole), blindSpots, assumptions, doubts };
}

/** Throws only if no choice of options could help. */
export function readingOf(
  contents: Contents,
  options: RecordingOptions,
  restraint: Restraint,
  onProgress: OnProgress,
): RecordingReading {
  const file = openRecordingFile(contents);
  const known = { source: file.source, table: previewOf(file.table, options) };
  try {
    const prepared = prepareFile(file, options, onProgress);
    onProgress({ stage: 'Checking the limits', share: 0.85 });
    return { ...known, view: viewOf(prepared, restraint), problem: null };
  } catch (error) {
    // A table that no app is known to have written may hold other columns, which have gravity in them.
    const isFinal = error instanceof UnusableRecording && (file.source !== 'table' || file.table.names.length < 7);
    if (!(error instanceof InputError) || (isFinal && Object.keys(options).length === 0)) throw error;
    return { ...known, view: null, problem: error.message };
  }
}
