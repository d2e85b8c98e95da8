// From a file to its analysis, for the app, the command line and the library alike.
export { type Analysed, analyseDesign, analyseOpened, analyseRecorded } from './analyse';
export {
  type AnalysisChoices,
  affectsImport,
  type ImportChoices,
  type RecordingChoices,
  type RideChoices,
  ROW_FIELD,
  rideOptionsOf,
} from './choices';
export { coasterNamesOf, indexOfCoaster, onlyCoaster, pickCoaster } from './coasters';
export { overlayOf, rideToCompare } from './compare';
export { holdsRecording, inMetricWords, recordingIn, type Source, sourceFrom, trackIn } from './open';
