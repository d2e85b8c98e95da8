export { addCatwalk, HARDWARE, needsCatwalk } from '../../../shared/mesh/track/deviceMesh';
