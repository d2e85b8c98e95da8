// The code that detects, reads and writes each of the formats in formats.ts.

import { coasterCodec } from './coaster/format';
import type { Codec } from './common/format';
import type { FileKind, TrackFormat, WrittenKind } from './formats';
import { fvdCodec } from './fvd/format';
import { gltfCodec } from './gltf/format';
import { elementCodec } from './nl2elem/format';
import { pointsCodec } from './points/format';
import { recordingCodec } from './recordings/format';
import { splineCsvCodec } from './splineCsv/format';

export const CODECS = {
  splineCsv: splineCsvCodec,
  element: elementCodec,
  fvd: fvdCodec,
  points: pointsCodec,
  recording: recordingCodec,
  model: gltfCodec,
  design: coasterCodec,
} satisfies Record<FileKind, Codec> &
  Record<TrackFormat, Required<Pick<Codec, 'read'>>> &
  Record<WrittenKind, Required<Pick<Codec, 'write'>>>;

export const codecOf = (kind: FileKind): Codec => CODECS[kind];
