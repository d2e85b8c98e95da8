export { hashOf, seededRandom } from '../../shared/math/random';
