// Selection and hover, shared by the list, the 3D view and the charts.

import { create } from 'zustand';
import { clamp } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { sectionsOf } from '../../../shared/design';
import { currentDesign, designOf, useDesign, useDocument } from './documentStore';

interface Selection {
  /** In track order. */
  ids: string[];
  /** Where a range starts, and where the keyboard is. */
  anchorId: string | null;
  cursorId: string | null;
  hoveredId: string | null;
  /** The selected control point of the selected spline. */
  pointIndex: number | null;
}

export const useSelection = create<Selection>(() => ({
  ids: [],
  anchorId: null,
  cursorId: null,
  hoveredId: null,
  pointIndex: null,
}));

const allIds = (): string[] => sectionsOf(currentDesign()).map(({ id }) => id);

export const selectedIds = (): string[] => useSelection.getState().ids;

export const selectedSections = (): Section[] =>
  sectionsOf(currentDesign()).filter(({ id }) => selectedIds().includes(id));

/** The selected section, if there is exactly one. */
export function useOnlySelected(): Section | undefined {
  const ids = useSelection((state) => state.ids);
  const sections = sectionsOf(useDesign());
  return ids.length === 1 ? sections.find(({ id }) => id === ids[0]) : undefined;
}

export function select(ids: readonly string[]): void {
  const ordered = allIds().filter((id) => ids.includes(id));
  useSelection.setState({
    ids: ordered,
    anchorId: ordered[0] ?? null,
    cursorId: ordered.at(-1) ?? null,
    pointIndex: null,
  });
}

export const selectAll = (): void => select(allIds());

export function hover(hoveredId: string | null): void {
  if (useSelection.getState().hoveredId !== hoveredId) useSelection.setState({ hoveredId });
}

interface Modifiers {
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
}

/** A click: Shift takes a range, and Ctrl or Cmd adds or removes one section. */
export function pick(id: string, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
  const { ids, anchorId } = useSelection.getState();
  const order = allIds();
  const isRange = shiftKey && anchorId !== null;
  if (isRange) {
    const [from, to] = [order.indexOf(anchorId), order.indexOf(id)].sort((a, b) => a - b);
    select(order.slice(from, to + 1));
  } else if (ctrlKey || metaKey) select(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  else select([id]);
  useSelection.setState({ anchorId: isRange ? anchorId : id, cursorId: id });
}

export function stepSelection(offset: number, shiftKey = false): void {
  const order = allIds();
  const index = order.indexOf(useSelection.getState().cursorId ?? '');
  const next = index < 0 ? order.at(offset > 0 ? 0 : -1) : order[clamp(index + offset, 0, order.length - 1)];
  if (next) pick(next, { shiftKey, ctrlKey: false, metaKey: false });
}

/** Keeps the selection to what exists, through undo, deletion and opening. */
export function startPruningSelection(): void {
  useDocument.subscribe((state, previous) => {
    const { ids, pointIndex } = useSelection.getState();
    if (state.serial !== previous.serial) select([]);
    else if (designOf(state) !== designOf(previous)) {
      const sections = selectedSections();
      const before = new Set(sectionsOf(designOf(previous)).map(({ id }) => id));
      // Where the selected sections were replaced, as on undoing Smooth, their replacements are selected.
      if (ids.length > 0 && sections.length === 0) select(allIds().filter((id) => !before.has(id)));
      else if (sections.map(({ id }) => id).join() !== ids.join()) select(ids);
      else if (pointIndex !== null && !(sections[0]?.kind === 'spline' && pointIndex < sections[0].points.length)) {
        useSelection.setState({ pointIndex: null });
      }
    }
  });
}

export const hasSelection = (): boolean => selectedIds().length > 0;
