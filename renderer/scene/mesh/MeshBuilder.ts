// An earlier path to this module, kept for programs that import it.
export { BOTH_SIDES, MeshBuilder, type Place, WORLD } from '../../../shared/mesh/MeshBuilder';
