// The selected support of the chosen coaster. Either sections or a support are selected, never both.
import { useMemo } from 'react';
import { Vector3 } from 'three';
import { create } from 'zustand';
import type { Finding } from '../../../shared/analysis';
import type { Support } from '../../../shared/structure';
import { chosenCoaster, isOtherCoaster, useDocument } from '../document/documentStore';
import { select, useSelection } from '../document/selection';
import { laidSupports, supportsWithId, useLaidSupports } from '../results/laidSupports';

/** By its index in the support. */
export interface SupportPart {
  kind: 'node' | 'beam';
  index: number;
}

export function middleOfPart({ nodes, beams }: Support, { kind, index }: SupportPart): Vector3 {
  return kind === 'node' ? nodes[index].place : new Vector3().lerpVectors(beams[index].from, beams[index].to, 0.5);
}

/** The part that a finding names; null if it names none, or the support has since lost it. */
export function partFound(
  { beams, nodes }: Support,
  { beam, node }: NonNullable<Finding['support']>,
): SupportPart | null {
  if (beam !== undefined && beams[beam]) return { kind: 'beam', index: beam };
  return node !== undefined && nodes[node] ? { kind: 'node', index: node } : null;
}

interface SupportSelection {
  id: string | null;
  part: SupportPart | null;
  hoveredId: string | null;
  /** It is being dragged, so it is drawn over the scene and not in it. */
  isLifted: boolean;
}

export const useSupportSelection = create<SupportSelection>(() => ({
  id: null,
  part: null,
  hoveredId: null,
  isLifted: false,
}));

export function selectSupport(id: string | null, part: SupportPart | null = null): void {
  if (id !== null) select([]);
  useSupportSelection.setState({ id, part });
}

export function selectNothing(): void {
  select([]);
  selectSupport(null);
}

export const hasSelectedSupport = (): boolean => useSupportSelection.getState().id !== null;

export function hoverSupport(hoveredId: string | null): void {
  if (useSupportSelection.getState().hoveredId !== hoveredId) useSupportSelection.setState({ hoveredId });
}

export const chosenSupports = (): Support[] => supportsWithId(laidSupports(), chosenCoaster().id);

export function selectedSupport(): Support | undefined {
  const { id } = useSupportSelection.getState();
  return id === null ? undefined : chosenSupports().find((support) => support.id === id);
}

export function useSelectedSupport(): Support | undefined {
  const id = useSupportSelection((state) => state.id);
  const coasterId = useDocument(({ history }) => history.present.tracks[0].id);
  return supportsWithId(useLaidSupports(), coasterId).find((support) => support.id === id);
}

export function useWithoutLifted(supports: readonly Support[], isChosen: boolean): readonly Support[] {
  const liftedId = useSupportSelection(({ id, isLifted }) => (isLifted && isChosen ? id : null));
  return useMemo(() => (liftedId ? supports.filter(({ id }) => id !== liftedId) : supports), [supports, liftedId]);
}

export function startPruningSupportSelection(): void {
  useDocument.subscribe((state, previous) => isOtherCoaster(state, previous) && selectSupport(null));
  useSelection.subscribe(({ ids }, previous) => ids !== previous.ids && ids.length > 0 && selectSupport(null));
}
