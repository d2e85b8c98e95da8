// An earlier path to this module, kept for programs that import it.
export { addGuest } from '../../../shared/mesh/track/guests';
