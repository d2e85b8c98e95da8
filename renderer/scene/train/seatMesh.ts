// An earlier path to this module, kept for programs that import it.
export { addArms, addBody, addHead, addSeat, SHOULDERS_M } from '../../../shared/mesh/train/seatMesh';
