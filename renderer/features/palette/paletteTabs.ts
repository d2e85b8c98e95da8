import { PALETTE, PIECE_NAMES, type Piece, type PieceName } from '../../../shared/tools';
import type { PaletteTab } from '../../state/panes/paletteStore';

/** These are out of a beginner's way, at the foot of their tab. */
export const FOLDED_GROUPS: Piece['group'][] = ['Switches', 'Moving track'];

/** The groups under each tab, but for the user's own. */
export const TAB_GROUPS: Record<Exclude<PaletteTab, 'Mine'>, Piece['group'][]> = {
  Basics: ['Basics', 'Devices', 'Water and spin', ...FOLDED_GROUPS],
  Elements: ['Drops', 'Hills', 'Turns'],
  Inversions: ['Inversions', 'Rolls'],
  Forces: ['Forces'],
};

export const piecesIn = (group: Piece['group']): PieceName[] =>
  PIECE_NAMES.filter((piece) => PALETTE[piece].group === group);

/** For the lists that find a piece by its words. */
export const otherWordsOf = (piece: PieceName): string => PALETTE[piece].otherNames.join(' ');
