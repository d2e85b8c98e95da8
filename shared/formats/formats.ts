// Every format that Camelback reads or writes. A new one is a folder with a `format.ts`, and a line in this table.
import { coasterFormat } from './coaster/format';
import type { Format } from './common/format';
import { fvdFormat } from './fvd/format';
import { gltfFormat } from './gltf/format';
import { elementFormat } from './nl2elem/format';
import { pointsFormat } from './points/format';
import { recordingFormat } from './recordings/format';
import { splineCsvFormat } from './splineCsv/format';

/** A file is of the first format that detects it. */
export const FORMATS = {
  splineCsv: splineCsvFormat,
  element: elementFormat,
  fvd: fvdFormat,
  points: pointsFormat,
  recording: recordingFormat,
  model: gltfFormat,
  design: coasterFormat,
};

export type FileKind = keyof typeof FORMATS;
type KindWith<Trait> = { [Kind in FileKind]: (typeof FORMATS)[Kind] extends Trait ? Kind : never }[FileKind];
export type TrackFormat = KindWith<{ holds: 'track' }>;
export type WrittenKind = KindWith<{ write: unknown }>;
/** The extension of a format that can be written. */
export type WrittenFormat = (typeof FORMATS)[WrittenKind]['extensions'][0];
/** The extension of another program's format that can be written. */
export type ExportFormat = Exclude<WrittenFormat, 'coaster'>;

export const FILE_KINDS = Object.keys(FORMATS) as FileKind[];
export const formatOf = (kind: FileKind): Format => FORMATS[kind];

const WRITTEN_KINDS = FILE_KINDS.filter((kind): kind is WrittenKind => 'write' in FORMATS[kind]);
export const WRITTEN_FORMATS = WRITTEN_KINDS.map((kind): WrittenFormat => FORMATS[kind].extensions[0]);
export const EXPORT_FORMATS = WRITTEN_FORMATS.filter((extension) => extension !== 'coaster');
export const kindWrittenAs = (extension: WrittenFormat): WrittenKind =>
  WRITTEN_KINDS[WRITTEN_FORMATS.indexOf(extension)];

/** A track or a recording may come in a zip, and its table in a workbook. */
export const CONTAINERS = ['xlsx', 'zip'];

/** For a dialog's filter: the extensions of the files that may hold any of these. */
export function extensionsOf(...wanted: Format['holds'][]): string[] {
  const formats = wanted.flatMap((holds) => FILE_KINDS.map(formatOf).filter((format) => format.holds === holds));
  const mayBePacked = wanted.includes('track') || wanted.includes('recording');
  return [...new Set(formats.flatMap(({ extensions }) => extensions)), ...(mayBePacked ? CONTAINERS : [])];
}
