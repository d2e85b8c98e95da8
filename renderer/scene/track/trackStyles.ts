export { type Drawing, RAIL_RADIUS_M, TRACK_KINDS, WOODEN_HANDRAIL_M } from '../../../shared/mesh/track/trackStyles';
