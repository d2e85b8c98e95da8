// The one way in for a file. Its content, not its name, says what it is.
import type { Design } from '../design/design';
import { InputError } from '../errors';
import { type ImportOptions, importSpline } from '../import/importSpline';
import { readDesign } from './coasterFile';
import { findRecordingHeader, type ReadRecording, readRecordingCsv } from './recordingCsv';
import { readSplineCsv, SPLINE_COLUMNS } from './splineCsv';
import { findHeader, splitLines } from './table';
import { decodeText } from './text';

export interface OpenedFile {
  design: Design;
  /** Whether the file came from another program, so that saving must not overwrite it. */
  isImported: boolean;
  /** What the file did not say, and was assumed instead. */
  assumptions: string[];
}

const NOT_A_TRACK = `this is neither a Camelback design nor a NoLimits 2 spline CSV, which has a header with ${SPLINE_COLUMNS.join(', ')}`;

function trackIn(text: string, fileName: string, options: ImportOptions): OpenedFile | null {
  if (/^\s*\{/.test(text)) return { design: readDesign(text), isImported: false, assumptions: [] };
  const lines = splitLines(text);
  const header = findHeader(lines, SPLINE_COLUMNS);
  if (!header) return null;
  const name = fileName.replace(/\.[^.]*$/, '');
  return { ...importSpline(readSplineCsv(lines, header), name, options), isImported: true };
}

export function openTrackOrRecording(
  bytes: Uint8Array,
  fileName: string,
  options: ImportOptions = {},
): OpenedFile | ReadRecording {
  const text = decodeText(bytes);
  const track = trackIn(text, fileName, options);
  if (track) return track;
  const lines = splitLines(text);
  const header = findRecordingHeader(lines);
  if (header) return readRecordingCsv(lines, header);
  throw new InputError(`${NOT_A_TRACK}, nor a recording, which has time_s, g_vertical, g_lateral and g_longitudinal`);
}

/** Only a track. */
export function openFile(bytes: Uint8Array, fileName: string, options: ImportOptions = {}): OpenedFile {
  const text = decodeText(bytes);
  const track = trackIn(text, fileName, options);
  if (track) return track;
  if (findRecordingHeader(splitLines(text)))
    throw new InputError('this is a table of forces, and has no track to open');
  throw new InputError(NOT_A_TRACK);
}
