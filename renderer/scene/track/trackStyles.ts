// An earlier path to this module, kept for programs that import it.
export { type Drawing, RAIL_RADIUS_M, TRACK_KINDS, WOODEN_HANDRAIL_M } from '../../../shared/mesh/track/trackStyles';
