// Runs the full review by itself, once edits have rested.
import { isOtherCoaster, useDocument } from '../../state/document/documentStore';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import {
  forgetReview,
  isReviewOutdated,
  isReviewRunning,
  runReview,
  useReviewRun,
} from '../../state/results/reviewRun';
import { useRide } from '../../state/results/rideStore';

/** Long enough that a held key or a run of clicks does not start it between one step and the next. */
const REST_MS = 400;

let restTimer: ReturnType<typeof setTimeout> | undefined;

/** One that was cancelled, or that failed, is not tried again until the design changes. */
const isDue = (): boolean => useReviewRun.getState().status === 'none' || isReviewOutdated();

function reviewOnceRested(): void {
  clearTimeout(restTimer);
  if (isReviewRunning() && isReviewOutdated()) forgetReview();
  const { view, isComputing, failure } = useRide.getState();
  if (view && !isComputing && !failure && isDue()) restTimer = setTimeout(runReview, REST_MS);
}

export function startReviewingEdits(): void {
  useRide.subscribe(reviewOnceRested);
  useDocument.subscribe(reviewOnceRested);
}

export function startForgettingOldReviews(): void {
  useDocument.subscribe((state, previous) => {
    if (!isOtherCoaster(state, previous)) return;
    forgetReview();
    useReviewPane.setState({ chosenKey: null, editing: null });
  });
}
