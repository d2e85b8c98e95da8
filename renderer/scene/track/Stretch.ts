export { piecesOf, pointAt, Stretch } from '../../../shared/mesh/track/Stretch';
