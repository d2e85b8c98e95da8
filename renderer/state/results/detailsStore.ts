// The costly parts of the analysis. They are worked out only while something shows them, once an edit has settled.

import { useEffect } from 'react';
import { create } from 'zustand';
import type { Details, RideView } from '../../../shared/analysis';
import { withoutPlan } from '../../../shared/design';
import { newestWins } from '../../kit/newestWins';
import { currentDesign, isOtherCoaster, useDocument } from '../document/documentStore';
import { askHost, type HostResult } from '../host';
import { useRide } from './rideStore';

interface DetailsState {
  details: Details | null;
  /** The view that they describe. After an edit it is the previous view, until new details arrive. */
  ofView: RideView | null;
  failure: string | null;
}

const NONE: DetailsState = { details: null, ofView: null, failure: null };

const useDetailsStore = create<DetailsState>(() => NONE);

/** The view must be of the design as it is now. */
export function requestDetails({ row, seat }: RideView): Promise<HostResult<Details>> {
  return askHost('details', {
    design: withoutPlan(currentDesign()),
    row,
    seat,
    sensor: useRide.getState().sensor,
    lap: useRide.getState().lap,
  });
}

const compute = newestWins(async (view: RideView) => {
  const isOverdue = view !== useRide.getState().view || useRide.getState().isComputing;
  if (isOverdue || useDetailsStore.getState().ofView === view) return;
  const asked = useDocument.getState();
  const result = await requestDetails(view);
  if (isOtherCoaster(useDocument.getState(), asked)) return;
  useDetailsStore.setState({
    ...NONE,
    ofView: view,
    ...(result.ok ? { details: result.value } : { failure: result.message }),
  });
});

useDocument.subscribe((state, previous) => isOtherCoaster(state, previous) && useDetailsStore.setState(NONE));

/** The latest details, with whether they describe the present view. */
export function useDetails(isWanted = true): DetailsState & { isCurrent: boolean } {
  const view = useRide((state) => state.view);
  const isComputing = useRide((state) => state.isComputing);
  const isDue = isWanted && !isComputing;
  useEffect(() => {
    if (view && isDue) compute(view);
  }, [view, isDue]);
  const state = useDetailsStore();
  return { ...state, isCurrent: state.ofView === view && !isComputing };
}
