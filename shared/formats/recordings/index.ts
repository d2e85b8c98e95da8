// Recordings of real rides, from whatever app or logger made them.
import { InputError } from '../../errors';
import { HEAD_BYTES } from '../../limits';
import { type OnProgress, UNWATCHED } from '../../progress';
import type { RecordingOptions } from '../../recording/options';
import { type PreparedRecording, prepareRecording } from '../../recording/prepare';
import type { RecordingSource } from '../../recording/wording';
import { findHeader } from '../table';
import { columnsOf, isNamedAsTime, readsGravity } from './columns';
import { openRecordingFile, type RecordingFile, readSamples } from './recordingFile';
import { READING_SHARE } from './rows';
import { UnusableRecording } from './units';
import { isZip } from './zip';

export type { RecordingOptions };

export interface OpenedRecording extends PreparedRecording {
  source: RecordingSource;
}

function isRecording({ source, sheet, lines }: RecordingFile): boolean {
  if (source !== 'table') return true;
  if (!sheet || findHeader(lines, ['PosX'])) return false;
  const { time, forces } = columnsOf(sheet, {});
  // A list of points may well have a rising column, but the others will not then add up to gravity.
  return time !== null && (isNamedAsTime(sheet, time) || (forces !== null && readsGravity(sheet, forces)));
}

/** Looks only at the start of the file. True also for what `readRecording` declines with a reason of its own. */
export function looksLikeRecording(bytes: Uint8Array): boolean {
  if (isZip(bytes)) return true;
  try {
    return isRecording(openRecordingFile(bytes.subarray(0, HEAD_BYTES)));
  } catch (error) {
    if (error instanceof InputError) return error instanceof UnusableRecording;
    throw error;
  }
}

export function recordingIn(file: RecordingFile, options: RecordingOptions, onProgress: OnProgress): OpenedRecording {
  const sensed = readSamples(file, options, onProgress);
  onProgress({ stage: 'Finding the rider’s axes', share: READING_SHARE });
  return { ...prepareRecording(sensed, options), source: file.source };
}

export function readRecording(
  bytes: Uint8Array,
  options: RecordingOptions = {},
  onProgress = UNWATCHED,
): OpenedRecording {
  return recordingIn(openRecordingFile(bytes), options, onProgress);
}
