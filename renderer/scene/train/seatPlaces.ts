export { rowsAheadM, seatPlaces } from '../../../shared/mesh/train/seatPlaces';
