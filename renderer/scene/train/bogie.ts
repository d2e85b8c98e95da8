export { addBogie } from '../../../shared/mesh/train/bogie';
