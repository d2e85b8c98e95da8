// An earlier path to this module, kept for programs that import it.
export { addCatwalk, HARDWARE, needsCatwalk } from '../../../shared/mesh/track/deviceMesh';
