export { type Corner, type Outline, polygon, round, slab } from '../../../shared/mesh/outlines';
