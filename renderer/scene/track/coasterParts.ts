// An earlier path to this module, kept for programs that import it.
export {
  type CoasterPlan,
  coasterParts,
  type DrawnTrack,
  stationsOf,
  supportsOf,
} from '../../../shared/mesh';
