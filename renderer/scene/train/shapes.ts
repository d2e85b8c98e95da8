// An earlier path to this module, kept for programs that import it.
export { Modeller, mirrored, type Station } from '../../../shared/mesh/train/shapes';
