// Edits to the selected sections that need no physics.

import { create } from 'zustand';
import { InputError, MAX_SECTIONS } from '../../../shared/core';
import type { Design, Section, SectionDraft, SupportOverrides } from '../../../shared/design';
import {
  addOverrides,
  carriedWith,
  deletedWith,
  insertionIndex,
  insertSections,
  mirrorSections,
  moveSections,
  NO_OVERRIDES,
  overridesOf,
  removeSections,
  sectionsOf,
  supportsForCopies,
} from '../../../shared/design';
import { notify } from '../../kit/notices';
import { currentDesign, edit } from '../document/documentStore';
import { select, selectedIds } from '../document/selection';

/** Sections, and the support overrides of the coaster that they come from. */
interface Copied {
  sections: Section[];
  supports: SupportOverrides;
}

/** It outlives the design, so sections can be copied from one to another. */
export const useClipboard = create<Copied>(() => ({ sections: [], supports: NO_OVERRIDES }));

/** After the selection, or else at the open end. */
export const insertionPoint = (): number => insertionIndex(currentDesign(), selectedIds().at(-1) ?? null);

/** A switch brings its branch. A connector is solved for the one place where it is, so it is never copied alone. */
export const copyableSections = (): Section[] => carriedWith(sectionsOf(currentDesign()), selectedIds());

/** As one undo step. They become the selection, and bring those of `supports` that are on them. */
export function insertAndSelect(
  label: string,
  sections: (SectionDraft & { id?: string })[],
  supports = NO_OVERRIDES,
  index = insertionPoint(),
): void {
  if (sectionsOf(currentDesign()).length + sections.length > MAX_SECTIONS) {
    notify({ tone: 'error', title: `A design can have at most ${MAX_SECTIONS} sections` });
    return;
  }
  const idsOf = (list: { id?: string }[]): string[] => list.map(({ id = '' }) => id);
  const copyIdsIn = (design: Design): string[] => idsOf(sectionsOf(design).slice(index, index + sections.length));
  try {
    edit(label, (design) => {
      const added = insertSections(design, index, sections);
      return addOverrides(added, supportsForCopies(supports, idsOf(sections), copyIdsIn(added)));
    });
    select(copyIdsIn(currentDesign()));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify({ tone: 'error', title: 'Their supports do not fit in this coaster', lines: [error.phrase] });
  }
}

export function deleteSelection(): void {
  const ids = deletedWith(sectionsOf(currentDesign()), selectedIds()).map(({ id }) => id);
  if (ids.length === 0) {
    if (selectedIds().length > 0)
      notify({ tone: 'brief', title: 'The end of a branch goes with its switch. Delete that to remove the branch.' });
    return;
  }
  const index = sectionsOf(currentDesign()).findIndex(({ id }) => id === ids[0]);
  edit('Delete', (design) => removeSections(design, ids));
  // Selecting the one before means that the next piece fills the gap.
  const neighbour = sectionsOf(currentDesign())[Math.max(0, index - 1)];
  select(neighbour ? [neighbour.id] : []);
}

export const copySelection = (): void =>
  useClipboard.setState({ sections: copyableSections(), supports: overridesOf(currentDesign()) });

export function cutSelection(): void {
  if (copyableSections().length === 0) {
    notify({ tone: 'brief', title: 'That has no shape of its own to paste. Delete removes a connector or a merge.' });
    return;
  }
  copySelection();
  // A connector is not copied, so it stays and goes on joining what is left.
  const copied = copyableSections();
  if (selectedIds().length < sectionsOf(currentDesign()).length) select(copied.map(({ id }) => id));
  deleteSelection();
}

export function paste(): void {
  const { sections, supports } = useClipboard.getState();
  insertAndSelect('Paste', sections, supports);
}

/** The selection with all that its switches bring, in order. */
function carriedIds(): string[] {
  const ids = new Set([...selectedIds(), ...copyableSections().map(({ id }) => id)]);
  return sectionsOf(currentDesign()).flatMap(({ id }) => (ids.has(id) ? [id] : []));
}

export function duplicateSelection(): void {
  const index = insertionIndex(currentDesign(), carriedIds().at(-1) ?? null);
  insertAndSelect('Duplicate', copyableSections(), overridesOf(currentDesign()), index);
}

export const mirrorSelection = (): void => edit('Mirror', (design) => mirrorSections(design, selectedIds()));

export const moveSelectionBefore = (index: number): void =>
  edit('Reorder', (design) => moveSections(design, selectedIds(), index));

export function nudgeSelection(direction: 'earlier' | 'later'): void {
  const indexOf = (id: string | undefined): number =>
    sectionsOf(currentDesign()).findIndex((section) => section.id === id);
  const ids = carriedIds();
  moveSelectionBefore(direction === 'earlier' ? indexOf(ids[0]) - 1 : indexOf(ids.at(-1)) + 2);
}
