// An earlier path to this module, kept for programs that import it.
export { CarModel } from '../../../shared/mesh/train/carMesh';
