// What the app asks of a worker and of its platform.
export { type AutosaveStore, autosaveHandlers } from './autosaves';
export { HANDOVER } from './browserEdition';
export { withoutExtension } from './fileNames';
export { type Job, loadAndRunJob } from './jobs';
export type { Draft } from './messages/drafts';
export type { ElementShelf, OwnElement } from './messages/elements';
export { MAX_STEPS_AT_ONCE } from './messages/explore';
export { designFile } from './messages/parts';
export { RECORDING_REPORT_KINDS, type RecordingReportKind, recordingSetUp } from './messages/recordings';
export type { FinishedEdit } from './messages/shaping';
export type { ImportPreview, PreviewRide } from './messages/trackFiles';
export { PAGE_POLICY } from './pagePolicy';
export {
  type ChosenFile,
  type ElementFolder,
  type FileChoice,
  type GrowingFile,
  type Platform,
  type ReloadShelf,
  silent,
} from './platform';
export {
  type Assisted,
  type DesignFile,
  type FileRef,
  type Host,
  type HostEvent,
  listsFindings,
  MAX_MEDIA_CHUNK_BYTES,
  type MediaFormat,
  type Menu,
  type MenuItem,
  type Operation,
  type RecentFile,
  type Recovery,
  type Replies,
  type RequestName,
  type RequestOf,
  type Result,
  type RideResult,
} from './protocol';
export { createQueues } from './queues';
export { randomId } from './randomId';
export { dispatcherFor, resultOf } from './requests';
export { type StartThread, WorkerQueue } from './workerQueue';
