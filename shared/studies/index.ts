// Recordings, loose articles and Explore.
export { dimensionsOf } from './articles/dimensions';
export { DropSite } from './articles/drop';
export { type Flight, type Hit, lastStepOf, MAX_DROPS, POSE_STRIDE, type Release } from './articles/flight';
export { studyArticles } from './articles/study';
export {
  type ArticleTrial,
  type LandedTrial,
  landedIn,
  rangeM,
  type Study,
  withStudyFindings,
} from './articles/studyResult';
export {
  ARTICLES_CAVEAT,
  capitalised,
  describeEnergy,
  describeFlight,
  describeHit,
  describeRelease,
  describeStruck,
  NEVER_LOOSE,
  nameOf,
} from './articles/wording';
export { type Holder, normalOf, type Pose, placeOf, UNMOVED } from './explore/anchor';
export { chasePoseOf, driverEyesOf } from './explore/chase';
export { type Action, type Controls, controlsSchema, IDLE, type Look, turnOf } from './explore/controls';
export { Exploration } from './explore/Exploration';
export { mooredAt, mooringOf } from './explore/mooring';
export {
  type Aim,
  type ExploreUpdate,
  MAX_THROWN,
  type Placed,
  type Snapshot,
  type Status,
  type TrackSnapshot,
  type TrainSnapshot,
  type TravelMode,
} from './explore/snapshot';
export {
  addCameraBody,
  addCart,
  addCartDriver,
  addHelmsman,
  addJetty,
  addMotorBoat,
  addSensorBody,
} from './explore/vehicleMeshes';
export { type ParkCoaster, parkCoastersOf } from './physics/parkCoasters';
export { loadRapier } from './physics/rapier';
export type { Surface } from './physics/surface';
export { type Comparison, comparisonOf } from './recording/compare';
export { type Fit, type FitResult, type FitSubject, fitLosses, type ModelledLosses } from './recording/fit';
export {
  type AxisChoice,
  type ColumnChoice,
  FORCE_UNITS,
  type ForceUnit,
  type MappingOptions,
  PHONE_DIRECTIONS,
  type PhoneDirection,
  type RecordingOptions,
  SAMPLE_RATE_HZ,
  TIME_UNITS,
  type TimeUnit,
} from './recording/options';
export { type PreparedRecording, prepareRecording, type Sensed } from './recording/prepare';
export { paceThrough, passesOf } from './recording/ties';
export { describeKept, MATCHES, type RecordingSource, SOURCE_NAMES } from './recording/wording';
