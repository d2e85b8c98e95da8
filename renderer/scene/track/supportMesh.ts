export { addFittings, addLegs } from '../../../shared/mesh/track/supportMesh';
