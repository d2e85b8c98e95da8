export { addGuest } from '../../../shared/mesh/track/guests';
