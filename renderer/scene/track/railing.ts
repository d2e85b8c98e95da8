export { addRailing } from '../../../shared/mesh/track/railing';
