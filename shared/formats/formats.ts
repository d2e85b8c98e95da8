// Every format that Camelback reads or writes. A new one is an entry here, and a folder whose codec is in codecs.ts.
// The two are apart so that the page and the main process, which only name formats, load no reader or writer.
import type { Format } from './common/format';

/** A file is of the first format that detects it. */
const FORMATS = {
  splineCsv: {
    label: 'NoLimits 2 spline',
    noun: 'a track',
    holds: 'track',
    extensions: ['csv', 'tsv', 'txt'],
    questions: ['line', 'heartlineM', 'unit', 'upAxis', 'smoothingM'],
    exportHint: 'For Import Track Spline, with a Professional licence.',
    exportOptions: ['sectionIds', 'line', 'heartlineM', 'spacingM'],
  },
  element: {
    label: 'NoLimits 2 element',
    noun: 'a NoLimits 2 element',
    holds: 'track',
    extensions: ['nl2elem'],
    questions: ['line', 'heartlineM', 'unit', 'smoothingM'],
    exportHint: 'A custom element, for any licence.',
    exportOptions: ['sectionIds', 'line', 'heartlineM'],
  },
  fvd: {
    label: 'FVD++ project',
    noun: 'an FVD++ project',
    holds: 'track',
    extensions: ['fvd', 'bak'],
    questions: [],
  },
  points: {
    label: 'List of points',
    noun: 'a list of points',
    holds: 'track',
    extensions: ['csv', 'tsv', 'txt', 'sp', 'xyz', 'dat'],
    questions: ['line', 'heartlineM', 'unit', 'scale', 'upAxis', 'smoothingM'],
  },
  recording: {
    label: 'Recording',
    noun: 'a recording',
    holds: 'recording',
    extensions: ['csv', 'tsv', 'txt'],
  },
  model: {
    label: 'glTF model',
    noun: 'a glTF model',
    holds: 'model',
    extensions: ['glb', 'gltf'],
    exportHint: 'Track, supports and the animated train, for Blender.',
    exportOptions: [],
  },
  design: {
    label: 'Camelback design',
    noun: 'a design',
    holds: 'design',
    extensions: ['coaster'],
    exportOptions: [],
  },
} as const satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;
type KindWith<Trait> = { [Kind in FileKind]: (typeof FORMATS)[Kind] extends Trait ? Kind : never }[FileKind];
export type TrackFormat = KindWith<{ holds: 'track' }>;
export type WrittenKind = KindWith<{ exportOptions: unknown }>;
/** The extension of a format that can be written. */
export type WrittenFormat = (typeof FORMATS)[WrittenKind]['extensions'][0];

export const FILE_KINDS = Object.keys(FORMATS) as FileKind[];
export const formatOf = (kind: FileKind): Format => FORMATS[kind];

const WRITTEN_KINDS = FILE_KINDS.filter((kind): kind is WrittenKind => 'exportOptions' in FORMATS[kind]);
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
