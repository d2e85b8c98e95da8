// What the app asks of a worker and of its platform.
export { HANDOVER } from './browserEdition';
export type { Job } from './jobs/table';
export { PAGE_POLICY } from './pagePolicy';
export { type AutosaveStore, autosaveHandlers } from './platform/autosaves';
export {
  type ChosenFile,
  type ElementFolder,
  type FileChoice,
  type GrowingFile,
  type HostEvent,
  type Platform,
  type ReloadStore,
  replyingNull,
} from './platform/platform';
export { type DesignFile, designFile, type FileRef, type RecentFile } from './protocol/files';
export { MAX_MEDIA_CHUNK_BYTES, MAX_STEPS_AT_ONCE } from './protocol/limits';
export type { Operation } from './protocol/operations';
export { randomId } from './protocol/randomId';
export { RECORDING_REPORT_KINDS, type RecordingReportKind, recordingSetUp } from './protocol/recordings';
export { listsFindings } from './protocol/reports';
export type { Result } from './protocol/result';
export type { Menu, MenuItem, Recovery } from './protocol/window';
export { dispatcherFor, resultOf } from './requests/dispatcher';
export type { ElementShelf, OwnElement } from './requests/elements';
export { coasterStemOf, withoutExtension } from './requests/fileNames';
export type { MediaFormat } from './requests/media';
export type { Host, Replies, RequestName, RequestOf } from './requests/routes';
export type { Assisted } from './work/assist';
export type { Draft } from './work/drafts';
export type { FinishedEdit } from './work/finishing';
export type { LoadsResult, RideResult } from './work/rides';
export { runJob } from './work/runJob';
export type { ImportPreview, PreviewRide } from './work/trackFiles';
export { WorkerPool } from './workers/WorkerPool';
export type { StartThread } from './workers/WorkerQueue';
