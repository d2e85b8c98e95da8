// The latest result from the worker. The renderer draws it and never simulates.
import { create } from 'zustand';
import type { Design } from '../../shared/design/design';
import { withoutPlan } from '../../shared/design/siteEdits';
import type { RideResult, RideView, SectionView } from '../../shared/protocol';
import { currentDesign, designOf, useDocument } from '../document/documentStore';
import { host, newestWins } from '../host';

interface RideState extends RideResult {
  /** The row that the user chose; null for the middle one. */
  row: number | null;
  /** The serial of the document that `view` belongs to. */
  shownSerial: number | null;
  isComputing: boolean;
  failure: string | null;
}

export const useRide = create<RideState>(() => ({
  view: null,
  problem: null,
  row: null,
  shownSerial: null,
  isComputing: false,
  failure: null,
}));

export const useView = (): RideView | null => useRide((state) => state.view);

export const sectionViewOf = (view: RideView | null, id: string): SectionView | undefined =>
  view?.sections.find((section) => section.id === id);

const compute = newestWins(async ({ design, row, serial }: { design: Design; row: number | null; serial: number }) => {
  const result = await host().request('ride', { design: withoutPlan(design), row });
  const isComputing = design !== currentDesign() || row !== useRide.getState().row;
  if (result.ok) useRide.setState({ ...result.value, shownSerial: serial, isComputing, failure: null });
  else useRide.setState({ isComputing, failure: result.message });
});

export function recompute(): void {
  useRide.setState({ isComputing: true });
  compute({ design: currentDesign(), row: useRide.getState().row, serial: useDocument.getState().serial });
}

export function chooseRow(row: number | null): void {
  useRide.setState({ row });
  recompute();
}

export function startFollowingDesign(): void {
  useDocument.subscribe((state, previous) => {
    if (state.serial !== previous.serial) chooseRow(null);
    else if (designOf(state) !== designOf(previous)) recompute();
  });
}
