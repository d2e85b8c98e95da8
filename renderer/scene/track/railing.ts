// An earlier path to this module, kept for programs that import it.
export { addRailing } from '../../../shared/mesh/track/railing';
