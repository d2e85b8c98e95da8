export { Triples } from '../../../shared/mesh/Triples';
