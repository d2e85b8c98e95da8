// An earlier run of each coaster, kept to compare edits with. It lasts until another design opens.
import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import { coasterWithId } from '../../../shared/design';
import type { ChartedDetails } from '../channels';
import { isOtherCoaster, useDocument } from '../document/documentStore';
import { requestDetails } from './detailsStore';
import { useRide } from './rideStore';

export interface FrozenRun {
  view: RideView;
  /** Null until the worker has answered. */
  details: ChartedDetails | null;
}

export const useFrozenRun = create<{ frozen: FrozenRun | null }>(() => ({ frozen: null }));

export const clearFrozenRun = (): void => useFrozenRun.setState({ frozen: null });

export async function freezeRun(): Promise<void> {
  const { view, isComputing } = useRide.getState();
  if (!view) return;
  useFrozenRun.setState({ frozen: { view, details: null } });
  // The details can only be had while the design is still the one that was ridden.
  if (isComputing) return;
  const details = await requestDetails(view);
  if (details.ok && useFrozenRun.getState().frozen?.view === view) {
    useFrozenRun.setState({ frozen: { view, details: details.value } });
  }
}

/** By the ids of the coasters that are not chosen. */
const setAside = new Map<string, FrozenRun | null>();

useDocument.subscribe((state, previous) => {
  if (!isOtherCoaster(state, previous)) return;
  setAside.set(previous.history.present.tracks[0].id, useFrozenRun.getState().frozen);
  for (const id of setAside.keys())
    if (state.serial !== previous.serial || !coasterWithId(state.history.present, id)) setAside.delete(id);
  useFrozenRun.setState({ frozen: setAside.get(state.history.present.tracks[0].id) ?? null });
});
