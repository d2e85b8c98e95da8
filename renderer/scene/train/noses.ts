// An earlier path to this module, kept for programs that import it.
export { floorlessNose, tubNose } from '../../../shared/mesh/train/noses';
