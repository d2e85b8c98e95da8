// The state that Explore's commands need. Its scene, overlay and controls are loaded on first use.
import { create } from 'zustand';
import { sectionAt } from '../../../shared/geometry';
import type { Action, Status } from '../../../shared/studies';
import { chooseCoaster } from '../../state/document/documentStore';
import { select, selectedIds } from '../../state/document/selection';
import { setMode, usePlayback } from '../../state/playback/playback';
import { neighbours } from '../../state/results/neighbourRides';
import { sectionViewOf, useRide } from '../../state/results/rideStore';
import { frameSections, whenBuilt } from '../../view/viewport/cameraMoves';

interface ExploreState {
  /** Null while the park is being made ready. It changes with every step. */
  status: Status | null;
  failure: string | null;
  /** Where on the track the visit begins; null for the park's path. */
  startM: number | null;
  /** From the seat of a vehicle, and not from behind it. */
  isInSeat: boolean;
  /** Counts the attempts to open the park. */
  attempt: number;
}

export const useExplore = create<ExploreState>(() => ({
  status: null,
  failure: null,
  startM: null,
  isInSeat: false,
  attempt: 0,
}));

/** Actions to send with the next step. */
export const pendingActions: Action[] = [];

export const isExploring = (): boolean => usePlayback.getState().mode === 'explore';

export const liveStatus = (): Status | null => (isExploring() ? useExplore.getState().status : null);

/** Begins on the selected section, if there is one. */
export function enterExplore(): void {
  const selected = sectionViewOf(useRide.getState().view, selectedIds()[0]);
  useExplore.setState({ startM: selected ? Math.min(selected.startM + 1, selected.endM) : null });
  setMode('explore');
}

export function sectionIdUnderfoot(): string | null {
  const underfoot = liveStatus()?.underfoot;
  const { view } = neighbours().find(({ coaster }) => coaster.id === underfoot?.neighbour?.id) ?? useRide.getState();
  return view && underfoot?.kind === 'track' ? sectionAt(view.sections, underfoot.distanceM).id : null;
}

export function editSectionUnderfoot(): void {
  const [id, neighbour] = [sectionIdUnderfoot(), liveStatus()?.underfoot?.neighbour];
  if (!id) return;
  setMode('build');
  if (neighbour) chooseCoaster(neighbour.id);
  select([id]);
  if (neighbour) whenBuilt(() => frameSections([id]));
  else frameSections([id]);
}
