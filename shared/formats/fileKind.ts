// What a file is. Its content says so, and its name plays no part.
import type { TrackFormat } from '../import/options';
import { HEAD_BYTES } from '../limits';
import { isPointList } from './pointList';
import { findRecordingHeader } from './recordingCsv';
import { looksLikeRecording } from './recordings';
import { columnsOf, isNamedAsTime } from './recordings/columns';
import { openRecordingFile } from './recordings/recordingFile';
import { isZip } from './recordings/zip';
import { findHeader, splitLines } from './table';
import { decodeText } from './text';

export type FileKind = TrackFormat | 'design' | 'recording' | 'model';

const UP_COLUMNS = ['UpX', 'UpY', 'UpZ'];

const startsWith = (bytes: Uint8Array, text: string): boolean =>
  [...text].every((letter, index) => bytes[index] === letter.charCodeAt(0));

/** Numbered points that lie about 10 m from their origin read much as timed forces do, but name no time. */
function isOnlyNumbered(bytes: Uint8Array): boolean {
  const { source, sheet } = openRecordingFile(bytes);
  if (source !== 'table' || !sheet) return false;
  const { time } = columnsOf(sheet, {});
  return time !== null && !isNamedAsTime(sheet, time);
}

function kindOfText(text: string, bytes: Uint8Array): FileKind | null {
  if (/^\s*</.test(text)) return 'element';
  if (/^\s*\{(?!\s*[-+.\d])/.test(text)) {
    return !/"format"\s*:\s*"camelback"/.test(text) && /"(asset|accessors|bufferViews)"\s*:/.test(text)
      ? 'model'
      : 'design';
  }
  const lines = splitLines(text);
  if (findHeader(lines, UP_COLUMNS)) return 'splineCsv';
  const isTrack = isPointList(lines);
  if (looksLikeRecording(bytes)) return isTrack && isOnlyNumbered(bytes) ? 'points' : 'recording';
  if (isTrack) return 'points';
  if (findHeader(lines, ['PosX', 'PosY', 'PosZ'])) return 'splineCsv';
  // Any other table of numbers may be a recording, once its columns have been named.
  return findRecordingHeader(lines) || openRecordingFile(bytes).sheet ? 'recording' : null;
}

/** Null for text of no known kind. Throws for an empty file, or one that is binary and of no known kind. */
export function kindOf(bytes: Uint8Array): FileKind | null {
  if (startsWith(bytes, 'FVDv')) return 'fvd';
  if (startsWith(bytes, 'glTF')) return 'model';
  const head = bytes.subarray(0, HEAD_BYTES);
  // Phones share recordings as zips and workbooks too, which are not text.
  if ((isZip(head) || head.includes(0)) && looksLikeRecording(bytes)) return 'recording';
  return kindOfText(decodeText(head), head);
}
