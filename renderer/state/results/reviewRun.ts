// The full review. Its cases are run one after another in a worker, and the results are gathered as they come.
import { create } from 'zustand';
import type { CaseResult, ReviewCase } from '../../../shared/analysis';
import { type Review, reviewOf } from '../../../shared/analysis';
import { messageOf } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { withoutPlan } from '../../../shared/design';
import { currentDesign, designOf, useDocument } from '../document/documentStore';
import { isSameToReview } from '../document/sameRide';
import { askHostOrThrow } from '../host';

export interface ReviewRun {
  status: 'none' | 'running' | 'finished' | 'cancelled' | 'failed';
  /** The design that was reviewed. */
  design: Design | null;
  cases: ReviewCase[];
  /** Of the cases that have been run so far. */
  review: Review;
  failure: string | null;
}

const NONE: ReviewRun = { status: 'none', design: null, cases: [], review: reviewOf([]), failure: null };

export const useReviewRun = create<ReviewRun>(() => NONE);

let running = new AbortController();

export const isReviewRunning = (): boolean => useReviewRun.getState().status === 'running';

export async function runReview(): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const update = (changes: Partial<ReviewRun>): void => {
    if (!signal.aborted) useReviewRun.setState(changes);
  };
  update({ ...NONE, status: 'running', design: currentDesign() });
  const design = withoutPlan(currentDesign());
  try {
    const cases = await askHostOrThrow('reviewCases', { design });
    update({ cases });
    const results: CaseResult[] = [];
    while (results.length < cases.length && !signal.aborted) {
      results.push(await askHostOrThrow('reviewCase', { design, index: results.length }));
      update({ review: reviewOf(results) });
    }
    update({ status: 'finished' });
  } catch (error) {
    update({ status: 'failed', failure: messageOf(error) });
  }
}

export function cancelReview(): void {
  running.abort();
  useReviewRun.setState({ status: 'cancelled' });
}

const isOutdatedBy = (reviewed: Design | null, design: Design): boolean =>
  reviewed !== null && !isSameToReview(reviewed, design);

export const isReviewOutdated = (): boolean => isOutdatedBy(useReviewRun.getState().design, currentDesign());

export function useIsReviewOutdated(): boolean {
  const reviewed = useReviewRun((state) => state.design);
  return useDocument((state) => isOutdatedBy(reviewed, designOf(state)));
}

export function forgetReview(): void {
  running.abort();
  useReviewRun.setState(NONE);
}
