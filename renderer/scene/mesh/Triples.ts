// An earlier path to this module, kept for programs that import it.
export { Triples } from '../../../shared/mesh/Triples';
