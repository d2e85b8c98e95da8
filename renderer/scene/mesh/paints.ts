export { FINISHES, HEATED_PAINTS, PAINT_INDEX, PAINTS, type Paint } from '../../../shared/mesh/paints';
