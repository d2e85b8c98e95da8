// From a design to a track.
export type { BuiltSection, Track } from './assemble';
export { bankDriftOf } from './bankDrift';
export { BuildCache } from './buildCache';
export { type Build, type BuildProblem, buildTrack, TrackBuilder } from './buildTrack';
export { energyHeightAt, energyHeightsOver, stepPassing, type TrainRun } from './energyHeights';
export { designStrides, isFreshStart } from './speed/trialRide';
