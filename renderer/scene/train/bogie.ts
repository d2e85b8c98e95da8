// An earlier path to this module, kept for programs that import it.
export { addBogie } from '../../../shared/mesh/train/bogie';
