// An earlier path to this module, kept for programs that import it.
export { hashOf, seededRandom } from '../../shared/math/random';
