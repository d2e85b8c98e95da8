// Reading and writing files.
export { readDesign, writeDesign } from './coasterFile';
export { type Contents, contentsOf } from './contents';
export {
  type Column,
  type Columns,
  CSV_DIALECTS,
  type CsvDialect,
  csvHeader,
  csvRows,
  fixed,
  numbers,
  writeCsv,
} from './csv';
export { EXPORT_FIELDS, EXPORT_FORMATS, EXPORTED_KINDS, type ExportFormat } from './exportOptions';
export { type Exported, exportTrack } from './exportTrack';
export { type FileKind, kindOf } from './fileKind';
export { GltfFile, type Siblings } from './gltf/GltfFile';
export { readModel } from './gltf/readModel';
export type { Picture, Surface } from './gltf/surface';
export { type ImportedModel, importModel } from './import/importModel';
export { heightsOf } from './import/measures';
export {
  type Answers,
  IMPORT_FIELDS,
  type Imported,
  type ImportOptions,
  TRACK_FORMATS,
  type TrackFormat,
  toWorldOf,
} from './import/options';
export { type OpenedFile, openFile } from './openFile';
export type { ReadRecording } from './recordingCsv';
export { type OpenedRecording, readRecording } from './recordings';
export { type RecordingReading, type RecordingView, readingOf, type TablePreview } from './recordings/reading';
export { checkReplaceable, type ExportKind, type Occupant, occupantOf } from './replacing';
export { decodeExactly } from './text';
export { isZip } from './zip';
