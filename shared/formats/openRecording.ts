// Recordings of real rides, from whatever app or logger made them.
import { IGNORE_PROGRESS, type OnProgress } from '../core';
import type { RecordingOptions, RecordingSource } from '../studies';
import { type PreparedRecording, prepareRecording } from '../studies';
import type { Contents } from './files/contents';
import { openRecordingFile, type RecordingFile, readSamples } from './recordings/recordingFile';
import { READING_SHARE } from './recordings/rows';

export type { RecordingOptions };

export interface OpenedRecording extends PreparedRecording {
  source: RecordingSource;
}

export function recordingIn(file: RecordingFile, options: RecordingOptions, onProgress: OnProgress): OpenedRecording {
  const sensed = readSamples(file, options, onProgress);
  onProgress({ stage: 'Finding the rider’s axes', share: READING_SHARE });
  return { ...prepareRecording(sensed, options), source: file.source };
}

export function readRecording(
  contents: Contents,
  options: RecordingOptions = {},
  onProgress = IGNORE_PROGRESS,
): OpenedRecording {
  return recordingIn(openRecordingFile(contents), options, onProgress);
}
