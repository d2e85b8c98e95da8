// An earlier path to this module, kept for programs that import it.
export { StationBuilding } from '../../../shared/mesh/track/stationMesh';
