// From a design to a track.
export { bankDriftOf } from './bankDrift';
export { BuildCache } from './buildCache';
export { buildOnce } from './buildOnce';
export { type Build, type BuildProblem, buildTrack, TrackBuilder } from './buildTrack';
export {
  energyHeightAt,
  energyHeightsOver,
  middlePassing,
  stepPassing,
  type TrainPath,
  type TrainRun,
} from './energyHeights';
export type { BuiltSection, Track } from './laying/assemble';
export { measureSpeeds, type SpeedMeasurement } from './speed/measureSpeeds';
export { designStrides, isFreshStart, type TrialRide } from './speed/trialRide';
