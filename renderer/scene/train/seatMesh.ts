export { addArms, addBody, addHead, addSeat, SHOULDERS_M } from '../../../shared/mesh/train/seatMesh';
