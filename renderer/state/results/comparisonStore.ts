// The recording as aligned with the design, and the last fit to it.
import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import type { Comparison, FitResult, ModelledLosses } from '../../../shared/studies';

/** A comparison, with the ride that it used. For a moment after an edit, that is the previous ride. */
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
  /** Whether Apply chose the current row. A fit keeps to a row only if the user chose it. */
  isRowFitted: boolean;
}

export const useComparison = create<ComparisonState>(() => ({
  overlay: null,
  failure: null,
  fitted: null,
  isFitting: false,
  isRowFitted: false,
}));
