export {
  type CoasterPlan,
  coasterParts,
  type DrawnTrack,
  stationsOf,
  supportsOf,
} from '../../../shared/mesh/track/coasterParts';
