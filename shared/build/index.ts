// From a design to a track.

export { bankDriftOf } from './bankDrift';
export { BuildCache } from './buildCache';
export { buildOnce } from './buildOnce';
export { type Build, buildTrack, lineThrough, TrackBuilder } from './buildTrack';
export {
  energyHeightAt,
  energyHeightsOver,
  middlePassing,
  stepPassing,
  type TrainPath,
  type TrainRun,
} from './energyHeights';
export type { PlainLine } from './Laying';
export type { BuiltSection, Track } from './laying/assemble';
export { speedRowOf } from './laying/laySection';
export { behindLeadM, type Pass, passOver } from './passOver';
export type { BuildProblem } from './problems';
export { measureSpeeds, rowFromLead, type SpeedMeasurement } from './speed/measureSpeeds';
export { designStrides, isFreshStart, type TrialRide } from './speed/trialRide';
