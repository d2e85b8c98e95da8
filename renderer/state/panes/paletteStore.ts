// What the palette of pieces shows.
import { create } from 'zustand';
import type { Bones } from '../../../shared/geometry';
import type { Piece, PieceName } from '../../../shared/tools';

export type PaletteTab = Piece['group'] | 'Mine';

interface PaletteState {
  tab: PaletteTab;
  side: 'left' | 'right';
  /** The piece under the pointer, and where it would go. */
  previewed: PieceName | null;
  ghost: Bones | null;
}

export const usePalette = create<PaletteState>(() => ({ tab: 'Basics', side: 'right', previewed: null, ghost: null }));
