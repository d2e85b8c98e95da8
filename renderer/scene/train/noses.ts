export { floorlessNose, tubNose } from '../../../shared/mesh/train/noses';
