export { Modeller, mirrored, type Station } from '../../../shared/mesh/train/shapes';
