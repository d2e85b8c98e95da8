export { StationBuilding } from '../../../shared/mesh/track/stationMesh';
