// Reading and writing files.
export { readDesign, writeDesign } from './coaster/coasterFile';
export { EXPORT_FIELDS, EXPORT_FORMATS, EXPORTED_KINDS, type ExportFormat } from './common/exportOptions';
export { type Exported, exportTrack } from './exportTrack';
export { type Contents, contentsOf } from './files/contents';
export { decodeExactly } from './files/text';
export { isZip } from './files/zip';
export {
  type Answers,
  IMPORT_FIELDS,
  type Imported,
  type ImportOptions,
  TRACK_FORMATS,
  type TrackFormat,
  toWorldOf,
} from './fitting/importOptions';
export { heightsOf } from './fitting/measures';
export { GltfFile, type Siblings } from './gltf/GltfFile';
export { type ImportedModel, importModel } from './gltf/importModel';
export { readModel } from './gltf/readModel';
export type { Picture, Surface } from './gltf/surface';
export { type FileKind, kindOf } from './identify';
export { type OpenedFile, openFile } from './openFile';
export { type OpenedRecording, readRecording } from './openRecording';
export { type RecordingReading, type RecordingView, readingOf, type TablePreview } from './recordingPreview';
export { checkReplaceable, type ExportKind, type Occupant, occupantOf } from './replacing';
export {
  type Column,
  type Columns,
  type ColumnValues,
  CSV_DIALECTS,
  type CsvDialect,
  columnValuesOf,
  csvHeader,
  csvRows,
  fixed,
  numbers,
  writeCsv,
} from './tables/csv';
