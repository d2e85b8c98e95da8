// What a file is. Its content says so, and its name plays no part.
import type { TrackFormat } from '../import/options';
import { isPointList } from './pointList';
import { looksLikeRecording } from './recordings';
import { findHeader, splitLines } from './table';
import { decodeText } from './text';

export type FileKind = TrackFormat | 'design' | 'recording' | 'model';

/** The start of a file is enough to tell its kind. */
export const HEAD_BYTES = 262_144;

const UP_COLUMNS = ['UpX', 'UpY', 'UpZ'];

const startsWith = (bytes: Uint8Array, text: string): boolean =>
  [...text].every((letter, index) => bytes[index] === letter.charCodeAt(0));

function kindOfText(text: string, bytes: Uint8Array): FileKind | null {
  if (/^\s*</.test(text)) return 'element';
  if (/^\s*\{(?!\s*[-+.\d])/.test(text)) {
    return !/"format"\s*:\s*"camelback"/.test(text) && /"(asset|accessors|bufferViews)"\s*:/.test(text)
      ? 'model'
      : 'design';
  }
  const lines = splitLines(text);
  if (findHeader(lines, UP_COLUMNS)) return 'splineCsv';
  if (looksLikeRecording(bytes)) return 'recording';
  if (isPointList(lines)) return 'points';
  return findHeader(lines, ['PosX', 'PosY', 'PosZ']) ? 'splineCsv' : null;
}

/** Null for text of no known kind. Throws for an empty file, or one that is binary and of no known kind. */
export function kindOf(bytes: Uint8Array): FileKind | null {
  if (startsWith(bytes, 'FVDv')) return 'fvd';
  if (startsWith(bytes, 'glTF')) return 'model';
  // A zip is how phyphox and Sensor Logger share a recording.
  if (startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06')) return 'recording';
  return kindOfText(decodeText(bytes.subarray(0, HEAD_BYTES)), bytes);
}
