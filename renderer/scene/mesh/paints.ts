// An earlier path to this module, kept for programs that import it.
export { FINISHES, HEATED_PAINTS, PAINT_INDEX, PAINTS, type Paint } from '../../../shared/mesh/paints';
