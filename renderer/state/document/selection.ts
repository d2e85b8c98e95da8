// Selection and hover, shared by the list, the 3D view and the charts.

import { difference, intersection, range, union } from 'd3-array';
import { create } from 'zustand';
import { clamp } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { sectionsOf } from '../../../shared/design';
import { currentDesign, designOf, isOtherCoaster, useDesign, useDocument } from './documentStore';

interface Selection {
  /** In track order. */
  ids: string[];
  /** Where a range starts, and where the keyboard is. */
  anchorId: string | null;
  cursorId: string | null;
  hoveredId: string | null;
  /** The selected control points of the selected spline, in order. */
  pointIndices: readonly number[];
  /** The one of those that was picked last, where a range starts. */
  pointIndex: number | null;
  /** Whether a plain drag over the 3D view draws a box round points, and leaves the camera alone. */
  isBoxing: boolean;
}

const NO_POINTS = { pointIndices: [], pointIndex: null, isBoxing: false };

export const useSelection = create<Selection>(() => ({
  ids: [],
  anchorId: null,
  cursorId: null,
  hoveredId: null,
  ...NO_POINTS,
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
    ...NO_POINTS,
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

export const selectedPoints = (): readonly number[] => useSelection.getState().pointIndices;

/** `last` is the one that a range will start from, if it is among them. */
export function selectPoints(indices: Iterable<number>, last = useSelection.getState().pointIndex): void {
  const pointIndices = [...new Set(indices)].sort((a, b) => a - b);
  const pointIndex = last !== null && pointIndices.includes(last) ? last : (pointIndices[0] ?? null);
  useSelection.setState({ pointIndices, pointIndex });
}

/** A click on a point: Shift adds the run from the one picked last, and Ctrl or Cmd adds or removes one. */
export function pickPoint(index: number, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
  const { pointIndices, pointIndex } = useSelection.getState();
  if (shiftKey && pointIndex !== null)
    selectPoints([...pointIndices, ...range(Math.min(index, pointIndex), Math.max(index, pointIndex) + 1)], index);
  else if (ctrlKey || metaKey) selectPoints(symmetricDifference(pointIndices, [index]), index);
  else selectPoints([index]);
}

const symmetricDifference = (one: readonly number[], other: readonly number[]): Iterable<number> =>
  difference(union(one, other), intersection(one, other));

/** A box round points: Shift adds them to those selected `before`, and Ctrl or Cmd adds or removes each. */
export function boxPoints(inside: number[], before: readonly number[], keys: Modifiers): void {
  if (keys.ctrlKey || keys.metaKey) selectPoints(symmetricDifference(before, inside));
  else selectPoints(keys.shiftKey ? [...before, ...inside] : inside);
}

/** Keeps the selection to what exists, through undo, deletion and opening. */
export function startPruningSelection(): void {
  useDocument.subscribe((state, previous) => {
    const { ids, pointIndices } = useSelection.getState();
    if (isOtherCoaster(state, previous)) select([]);
    else if (designOf(state) !== designOf(previous)) {
      const sections = selectedSections();
      const before = new Set(sectionsOf(designOf(previous)).map(({ id }) => id));
      // Where the selected sections were replaced, as on undoing Smooth, their replacements are selected.
      if (ids.length > 0 && sections.length === 0) select(allIds().filter((id) => !before.has(id)));
      else if (sections.map(({ id }) => id).join() !== ids.join()) select(ids);
      else {
        const count = sections[0]?.kind === 'spline' ? sections[0].points.length : 0;
        if ((pointIndices.at(-1) ?? -1) >= count) selectPoints(pointIndices.filter((index) => index < count));
      }
    }
  });
}

export const hasSelection = (): boolean => selectedIds().length > 0;
