// An earlier path to this module, kept for programs that import it.
export { piecesOf, pointAt, Stretch } from '../../../shared/mesh/track/Stretch';
