// The recording as aligned with the design, and the last fit to it.
import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import type { Comparison, FitResult, ModelledLosses } from '../../../shared/studies';

/** With the ride that it is of, which is the one before for a moment after an edit. */
export interface Overlay {
  comparison: Comparison;
  view: RideView;
}

interface ComparisonState {
  overlay: Overlay | null;
  failure: string | null;
  /** With the losses that the design had at the time, and whether it had to keep to a row. */
  fitted: (FitResult & { before: ModelledLosses; isRowChosen: boolean }) | null;
  isFitting: boolean;
  /** Whether the row on show was put there by Apply, and so is no choice of the user's for a fit to keep to. */
  isRowFitted: boolean;
}

export const useComparison = create<ComparisonState>(() => ({
  overlay: null,
  failure: null,
  fitted: null,
  isFitting: false,
  isRowFitted: false,
}));
