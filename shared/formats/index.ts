// Reading and writing files.
export { writeCalculix } from './calculix/writeFrame';
export { readDesign, writeDesign } from './coaster/coasterFile';
export { EXPORT_FIELDS } from './common/exportOptions';
export type { Exported } from './common/format';
export { exportTrack } from './exportTrack';
export { type Contents, contentsOf } from './files/contents';
export { decodeExactly } from './files/text';
export { isZip } from './files/zip';
export { type Answers, IMPORT_FIELDS, type Imported, type ImportOptions, toWorldOf } from './fitting/importOptions';
export { railHeightsOf } from './fitting/measures';
export {
  EXPORT_FORMATS,
  extensionsOf,
  type FileKind,
  formatOf,
  kindWrittenAs,
  type TrackFormat,
  WRITTEN_FORMATS,
  type WrittenFormat,
} from './formats';
export { GltfFile, type Siblings } from './gltf/GltfFile';
export type { ImportedModel } from './gltf/importModel';
export { importModel, readModel } from './gltf/models';
export type { Picture, Surface } from './gltf/surface';
export { kindOf } from './identify';
export { type OpenedFile, openFile } from './openFile';
export { type OpenedRecording, readRecording } from './openRecording';
export { type RecordingReading, type RecordingView, readingOf, type TablePreview } from './recordingPreview';
export { checkReplaceable, type ExistingFile, type ExportKind, kindOfExisting } from './replacing';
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
