// The palette's pieces for the elements, each of which declares its own.
import { createSection } from '../../design';
import { type PaletteEntry, PIECE_GROUPS, SECTION_KINDS, type SectionKindName } from '../../sections';
import type { Piece } from './piece';

type ElementName = {
  [Kind in SectionKindName]: (typeof SECTION_KINDS)[Kind] extends { palette: object } ? Kind : never;
}[SectionKindName];

function pieceOf(kind: ElementName): Piece {
  const { values, ...entry }: PaletteEntry = SECTION_KINDS[kind].palette;
  return { ...entry, label: SECTION_KINDS[kind].label, draft: (at, ease) => createSection(kind, values(at, ease)) };
}

const kinds = Object.keys(SECTION_KINDS) as SectionKindName[];
const inGroup = (group: Piece['group']): ElementName[] =>
  kinds.filter((kind): kind is ElementName => SECTION_KINDS[kind].palette?.group === group);

/** Group by group, and in the registry's order within each. */
export const ELEMENT_PIECES = Object.fromEntries(
  PIECE_GROUPS.flatMap(inGroup).map((kind) => [kind, pieceOf(kind)]),
) as Record<ElementName, Piece>;
