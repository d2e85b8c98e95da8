// What a piece of the palette is.
import type { CurveChanges, CurveSection, SectionDraft } from '../../design';
import type { Approach, PaletteEntry } from '../../sections';

/** How a force piece is brought to its exit pitch. More of `amount` must raise that. */
export interface PitchTarget {
  pitchDeg(approach: Approach): number;
  adjust(section: CurveSection, amount: number): CurveChanges;
}

export interface Piece extends Omit<PaletteEntry, 'values'> {
  label: string;
  /** `ease` is as for a `PaletteEntry`. */
  draft(approach: Approach, ease: number): SectionDraft;
  aim?: PitchTarget;
}

/** Several sections that are added together. They start from level track. */
export interface Assembly extends Listing {
  /** The approach is that of the fastest train. It `needsTurning` if it is going backwards, and would stay so. */
  drafts(approach: Approach, needsTurning?: boolean): SectionDraft[];
  /** A piece that follows them, and is sized as it would be if it were added next. */
  endsWith?: Piece;
  /** It makes no sense as the start of a ride. */
  needsStation?: true;
}

export const isAssembly = (piece: Piece | Assembly): piece is Assembly => 'drafts' in piece;

/** What the palette shows of a piece, and finds it by. */
export type Listing = Pick<Piece, 'label' | 'group' | 'description' | 'otherNames' | 'view'>;
