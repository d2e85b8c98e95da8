// A recording's file, opened as far as its table, and then read.
import { InputError, quoted } from '../../errors';
import { checkFileSize } from '../../limits';
import { type OnProgress, UNWATCHED } from '../../progress';
import type { MappingOptions } from '../../recording/options';
import type { Sensed } from '../../recording/prepare';
import { mapTriple, valueAt } from '../../recording/signal';
import type { RecordingSource } from '../../recording/wording';
import { parseNumber } from '../numbers';
import { findRecordingHeader, namesRiderAxes, readRecordingCsv } from '../recordingCsv';
import { COMMENT, isBlank, splitLines, type TableHeader } from '../table';
import { decodeText } from '../text';
import { type Unpacked, unpackRecording } from './archive';
import { columnsOf, sourceOf } from './columns';
import { leftOut, strayCellNotes } from './rows';
import { readTimedRows, sensedIn, type TimedRows } from './sensorTable';
import { cellsOf, findSheet, type Sheet } from './sheet';
import { UnusableRecording } from './units';
import { isZip } from './zip';

/** How the files of Excel 97 to 2003 begin, which phyphox offers first. */
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];
/** Totals and remarks under a table take no more lines than this. */
const MAX_FOOTER_LINES = 20;

export interface RecordingFile {
  source: RecordingSource;
  lines: string[];
  /** Null if there are no rows of numbers. */
  sheet: Sheet | null;
  /** Only for a table that names the rider's axes as Camelback does. */
  riderHeader: TableHeader | null;
  unpacked: Unpacked | null;
}

export function openRecordingFile(bytes: Uint8Array): RecordingFile {
  checkFileSize(bytes.length);
  if (OLD_EXCEL.every((byte, index) => bytes[index] === byte)) {
    throw new UnusableRecording('this is an Excel workbook. Export the recording as CSV');
  }
  const unpacked = isZip(bytes) ? unpackRecording(bytes) : null;
  const lines = splitLines(decodeText(unpacked?.bytes ?? bytes));
  const sheet = findSheet(lines);
  const header = findRecordingHeader(lines);
  const riderHeader = header && namesRiderAxes(header) ? header : null;
  const source = riderHeader ? 'riderAxes' : sheet ? sourceOf(sheet) : 'table';
  return { source, lines, sheet, riderHeader, unpacked };
}

/** The index of the first line of totals or remarks below the last row that has a time. */
function footerIndexOf({ lines, sheet }: RecordingFile): number {
  const time = sheet && columnsOf(sheet, {}).time;
  if (!sheet || time === null) return lines.length;
  const hasTime = (line: string): boolean =>
    Number.isFinite(parseNumber(cellsOf(line, sheet.delimiter)[time] ?? '', sheet.mark));
  const tail = lines.slice(-MAX_FOOTER_LINES);
  const last = tail.findLastIndex(hasTime);
  return last < 0 ? lines.length : lines.length - tail.length + last + 1;
}

/** Such a table has been through a program already, so a faulty row in it is a mistake, and is refused. */
function readRiderTable(file: RecordingFile, header: TableHeader): Sensed {
  const footerIndex = footerIndexOf(file);
  const { recording, assumptions } = readRecordingCsv(file.lines.slice(0, footerIndex), header);
  const isRemark = (line: string): boolean => !COMMENT.test(line) && !cellsOf(line, header.delimiter).every(isBlank);
  const footer = file.lines.slice(footerIndex);
  const footerNotes = leftOut(
    footer.filter(isRemark).length,
    'below the table',
    footerIndex + footer.findIndex(isRemark) + 1,
  );
  const { timesS, forces } = recording;
  return {
    samples: {
      timesS: timesS.map((timeS) => timeS - timesS[0]),
      axes: [forces.lateral, forces.vertical, forces.longitudinal],
    },
    isOnRiderAxes: true,
    notes: [...assumptions, ...(file.sheet ? strayCellNotes(file.sheet) : []), ...footerNotes],
  };
}

/** The two sensors report at times of their own. */
function withGravity(rows: TimedRows, gravityBytes: Uint8Array): TimedRows {
  const sheet = findSheet(splitLines(decodeText(gravityBytes)));
  if (!sheet) return rows;
  const gravity = readTimedRows(sheet, {}, UNWATCHED);
  const axes = mapTriple(rows.axes, (values, axis) =>
    values.map(
      (value, row) =>
        value + valueAt(gravity.times, gravity.axes[axis], rows.times[row] + rows.startS - gravity.startS),
    ),
  );
  return { ...rows, axes, notes: ['Added back the gravity in “Gravity.csv”.', ...rows.notes] };
}

export function readSamples(file: RecordingFile, options: MappingOptions, onProgress: OnProgress): Sensed {
  const { sheet, riderHeader, unpacked } = file;
  const { timeColumn, forceColumns, sampleRateHz, timeUnit, forceUnit } = options;
  const isMapped = [timeColumn, forceColumns, sampleRateHz, timeUnit, forceUnit].some((choice) => choice !== undefined);
  if (riderHeader && !isMapped) return readRiderTable(file, riderHeader);
  if (!sheet) throw new InputError('there is no table of times and three forces in the file');

  const rows = readTimedRows(sheet, options, onProgress);
  const gravity = file.source === 'sensorLogger' && unpacked?.gravity;
  const sensed = sensedIn(sheet, gravity ? withGravity(rows, gravity) : rows, options, unpacked?.isReversed);
  return unpacked ? { ...sensed, notes: [`Took ${quoted(unpacked.name)} from the zip.`, ...sensed.notes] } : sensed;
}
