// What the palette of pieces shows.
import { z } from 'zod';
import { create } from 'zustand';
import type { Bones } from '../../../shared/geometry';
import { FORCE_LEVELS, pullField } from '../../../shared/sections';
import type { PieceName } from '../../../shared/tools';
import { persistedStore } from '../../kit/persistedStore';

export type PaletteTab = 'Basics' | 'Elements' | 'Inversions' | 'Forces' | 'Mine';

interface PaletteState {
  tab: PaletteTab;
  /** While there is one, its results take the place of the tab. */
  search: string;
  side: 'left' | 'right';
  /** The piece under the pointer, and where it would go. */
  previewed: PieceName | null;
  ghost: Bones | null;
}

export const usePalette = create<PaletteState>(() => ({
  tab: 'Basics',
  search: '',
  side: 'right',
  previewed: null,
  ghost: null,
}));

/** The force that the next piece is to give. It is remembered between runs. */
export const usePieceForce = persistedStore(
  'pieceForce',
  z.object({ pullG: pullField.schema.catch(FORCE_LEVELS.classic) }),
);
