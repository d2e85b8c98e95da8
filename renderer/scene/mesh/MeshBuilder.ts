export { BOTH_SIDES, MeshBuilder, type Place, WORLD } from '../../../shared/mesh/MeshBuilder';
