// Recordings of real rides, from whatever app or logger made them.

import { IGNORE_PROGRESS, InputError, type OnProgress, unlessRefused } from '../core';
import type { RecordingOptions, RecordingSource } from '../studies';
import { type PreparedRecording, prepareRecording } from '../studies';
import type { Contents } from './files/contents';
import { unzipped } from './files/contents';
import type { Member } from './files/member';
import { decodeText } from './files/text';
import { formatOf } from './formats';
import { identify } from './identify';
import { unpackRecording } from './recordings/archive';
import { sourceOf } from './recordings/columns';
import { type RecordingFile, readSamples } from './recordings/recordingFile';
import { riderAxisCountOf } from './recordings/riderTable';
import { READING_SHARE } from './recordings/rows';
import { UnusableRecording } from './recordings/units';
import { readTable } from './tables/table';

export interface OpenedRecording extends PreparedRecording {
  source: RecordingSource;
}

const isRecording = (member: Member): boolean => unlessRefused(() => identify([member]).kind) === 'recording';

export function openRecordingFile(contents: Contents): RecordingFile {
  const held = unzipped(contents);
  const { kind, bytes } = identify(held);
  if (kind !== null && kind !== 'recording' && kind !== 'points')
    throw new UnusableRecording(`this is ${formatOf(kind).noun}, and not a recording`);
  const unpacked = Array.isArray(held) ? unpackRecording(held, isRecording) : null;
  const table = readTable(decodeText(unpacked?.member.read() ?? bytes));
  if (!table) throw new InputError('there is no table of times and three forces in the file');
  const source = riderAxisCountOf(table) > 1 ? 'riderAxes' : sourceOf(table);
  return { source, table, seemsPoints: kind === 'points', unpacked };
}

export function prepareFile(file: RecordingFile, options: RecordingOptions, onProgress: OnProgress): OpenedRecording {
  const sensed = readSamples(file, options, onProgress);
  onProgress({ stage: 'Finding the rider’s axes', share: READING_SHARE });
  return { ...prepareRecording(sensed, options), source: file.source };
}

export function readRecording(
  contents: Contents,
  options: RecordingOptions = {},
  onProgress = IGNORE_PROGRESS,
): OpenedRecording {
  return prepareFile(openRecordingFile(contents), options, onProgress);
}
