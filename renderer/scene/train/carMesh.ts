export { CarModel } from '../../../shared/mesh/train/carMesh';
