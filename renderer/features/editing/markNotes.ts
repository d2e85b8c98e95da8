// What the section list says of a switch, a merge or the end of a branch, in the place of a length.
import { counted } from '../../../shared/core';
import { isRejoin, type Section, type SectionOf, WAY_FIELD, wayOf } from '../../../shared/design';

function switchNote(section: SectionOf<'switch'>): string {
  if (section.layout === 'deadEnd') return 'dead end';
  if (section.layout === 'behind') return counted(section.visits, 'swing');
  return WAY_FIELD.options[wayOf(section)].toLowerCase();
}

/** Null for any other section. */
export function markNoteAt(sections: readonly Section[], index: number): string | null {
  const section = sections[index];
  if (section.kind === 'switch') return switchNote(section);
  if (section.kind === 'branchEnd') return index > 0 && isRejoin(sections, index - 1) ? 'rejoins' : '';
  return section.kind === 'merge' ? '' : null;
}
