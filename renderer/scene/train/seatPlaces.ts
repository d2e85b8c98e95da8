// An earlier path to this module, kept for programs that import it.
export { rowsAheadM, seatPlaces } from '../../../shared/mesh/train/seatPlaces';
