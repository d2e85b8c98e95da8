// Designs that are built from the palette alone.
import { sectionsOf } from '../../shared/design/edits/edits';
import { addPiece } from '../../shared/tools/pieces/addPiece';
import { designOf } from './designs';

export const withPieces = (design, ...pieces) =>
  pieces.reduce((built, piece) => addPiece(built, { piece, side: 'right', index: sectionsOf(built).length }), design);

export const fromPalette = (pieces, train = {}) => withPieces(designOf([], { train }), ...pieces);

export const namesIn = (design) => sectionsOf(design).map(({ name }) => name);

export const named = (design, name) => sectionsOf(design).find((section) => section.name === name);
