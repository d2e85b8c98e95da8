// Selecting supports without the pointer, and keeping the selection to what exists.
import { least } from 'd3-array';
import { wrap } from '../../../shared/core';
import type { Support } from '../../../shared/structure';
import { selectedIds } from '../../state/document/selection';
import {
  chosenSupports,
  selectedSupport,
  selectSupport,
  useSupportSelection,
} from '../../state/editing/supportSelection';
import { useInspector } from '../../state/panes/inspectorStore';
import { watchLaidSupports } from '../../state/results/laidSupports';
import { sectionViewOf, useRide } from '../../state/results/rideStore';
import { frameSupport } from '../../view/viewport/cameraMoves';
import { isOnScreen } from '../../view/viewport/screen';

const EDGE_MARGIN_PX = 16;

const inTrackOrder = (supports: readonly Support[]): Support[] =>
  supports.toSorted((a, b) => a.distanceM - b.distanceM);

/** With no support selected, it begins at the selected section. */
export function stepSupport(offset: 1 | -1): void {
  const [supports, selected] = [inTrackOrder(chosenSupports()), selectedSupport()];
  const startM = sectionViewOf(useRide.getState().view, selectedIds()[0])?.startM ?? 0;
  const behind = supports.filter(({ distanceM }) => distanceM < startM).length;
  const index = selected ? supports.indexOf(selected) + offset : behind + Math.min(0, offset);
  const next = supports[wrap(index, supports.length)];
  if (!next) return;
  selectSupport(next.id);
  if (!next.nodes.every(({ place }) => isOnScreen(place, EDGE_MARGIN_PX))) frameSupport(next);
}

export function stepNode(): void {
  const [support, { part }] = [selectedSupport(), useSupportSelection.getState()];
  const index = part?.kind === 'node' ? part.index + 1 : 0;
  if (support) selectSupport(support.id, { kind: 'node', index: index % support.nodes.length });
}

export function deselectOneLevel(): void {
  const { id, part } = useSupportSelection.getState();
  selectSupport(part ? id : null);
}

export function startFollowingSupports(): void {
  let before: readonly Support[] = [];
  useSupportSelection.subscribe(({ id }, previous) => {
    if (id === null || id === previous.id) return;
    before = chosenSupports();
    useInspector.setState({ tab: 'section' });
  });
  watchLaidSupports(() => {
    const { id, part } = useSupportSelection.getState();
    if (id === null || chosenSupports() === before) return;
    const [was, now, known] = [
      before.find((each) => each.id === id),
      selectedSupport(),
      new Set(before.map((each) => each.id)),
    ];
    before = chosenSupports();
    if (now) {
      if (part && !(part.kind === 'node' ? now.nodes : now.beams)[part.index]) selectSupport(id);
      return;
    }
    // Where supports were laid afresh, as on a change of spacing, the one that takes its place is selected.
    const added = before.filter((each) => !known.has(each.id));
    selectSupport((was && least(added, ({ distanceM }) => Math.abs(distanceM - was.distanceM))?.id) ?? null);
  });
}
