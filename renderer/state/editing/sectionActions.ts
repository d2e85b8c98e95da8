// Edits to the selected sections that need no physics.
import { create } from 'zustand';
import { MAX_SECTIONS } from '../../../shared/core';
import type { SectionDraft } from '../../../shared/design';
import {
  insertionIndex,
  insertSections,
  mirrorSections,
  moveSections,
  removeSections,
  sectionsOf,
} from '../../../shared/design';
import { notify } from '../../kit/notices';
import { currentDesign, edit } from '../document/documentStore';
import { select, selectedIds, selectedSections } from '../document/selection';

/** It outlives the design, so sections can be copied from one to another. */
export const useClipboard = create<{ sections: SectionDraft[] }>(() => ({ sections: [] }));

/** After the selection, or else at the open end. */
export const insertionPoint = (): number => insertionIndex(currentDesign(), selectedIds().at(-1) ?? null);

/** A connector is solved for the one place where it is, so it is never copied. */
export const copyableSections = (): SectionDraft[] => selectedSections().filter(({ kind }) => kind !== 'connector');

/** After the selection, as one undo step. They become the selection. */
export function insertAndSelect(label: string, drafts: SectionDraft[]): void {
  if (sectionsOf(currentDesign()).length + drafts.length > MAX_SECTIONS) {
    notify({ tone: 'error', title: `A design can have at most ${MAX_SECTIONS} sections` });
    return;
  }
  const index = insertionPoint();
  edit(label, (design) => insertSections(design, index, drafts));
  select(
    sectionsOf(currentDesign())
      .slice(index, index + drafts.length)
      .map(({ id }) => id),
  );
}

export function deleteSelection(): void {
  const ids = selectedIds();
  const index = sectionsOf(currentDesign()).findIndex(({ id }) => id === ids[0]);
  edit('Delete', (design) => removeSections(design, ids));
  // Selecting the one before means that the next piece fills the gap.
  const neighbour = sectionsOf(currentDesign())[Math.max(0, index - 1)];
  select(neighbour ? [neighbour.id] : []);
}

export const copySelection = (): void => useClipboard.setState({ sections: copyableSections() });

export function cutSelection(): void {
  if (copyableSections().length === 0) {
    notify({ tone: 'brief', title: 'A connector has no shape of its own to paste. Delete removes it.' });
    return;
  }
  copySelection();
  // A connector is not copied, so it stays and goes on joining what is left.
  const copied = selectedSections().filter(({ kind }) => kind !== 'connector');
  if (selectedIds().length < sectionsOf(currentDesign()).length) select(copied.map(({ id }) => id));
  deleteSelection();
}

export const paste = (): void => insertAndSelect('Paste', useClipboard.getState().sections);

export const duplicateSelection = (): void => insertAndSelect('Duplicate', copyableSections());

export const mirrorSelection = (): void => edit('Mirror', (design) => mirrorSections(design, selectedIds()));

export const moveSelectionBefore = (index: number): void =>
  edit('Reorder', (design) => moveSections(design, selectedIds(), index));

export function nudgeSelection(direction: 'earlier' | 'later'): void {
  const indexOf = (id: string | undefined): number =>
    sectionsOf(currentDesign()).findIndex((section) => section.id === id);
  moveSelectionBefore(direction === 'earlier' ? indexOf(selectedIds()[0]) - 1 : indexOf(selectedIds().at(-1)) + 2);
}
