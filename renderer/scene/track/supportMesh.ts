// An earlier path to this module, kept for programs that import it.
export { addFittings, addLegs } from '../../../shared/mesh/track/supportMesh';
