// An earlier path to this module, kept for programs that import it.
export { type Corner, type Outline, polygon, round, slab } from '../../../shared/mesh/outlines';
