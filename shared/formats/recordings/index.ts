// Recordings of real rides, from whatever app or logger made them.
import { InputError } from '../../errors';
import { findRecordingHeader, type ReadRecording, readRecordingCsv } from '../recordingCsv';
import { findHeader, splitLines } from '../table';
import { decodeText } from '../text';

export type RecordingOptions = Record<never, never>;

const HEAD_BYTES = 65_536;

/** Looks only at the start of the file. */
export function looksLikeRecording(bytes: Uint8Array): boolean {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return true;
  try {
    const lines = splitLines(decodeText(bytes.subarray(0, HEAD_BYTES)));
    return (findRecordingHeader(lines) ?? findHeader(lines, ['time', 'time (s)'])) !== null;
  } catch {
    return false;
  }
}

export function readRecording(bytes: Uint8Array, _options: RecordingOptions = {}): ReadRecording {
  const lines = splitLines(decodeText(bytes));
  const header = findRecordingHeader(lines);
  if (!header) throw new InputError('no line names the forces of a recording');
  return readRecordingCsv(lines, header);
}
