// The full review. Its cases are run one after another in a worker, and the results are gathered as they come.
import { create } from 'zustand';
import type { CaseResult, JudgedCoaster, ReviewCase } from '../../../shared/analysis';
import { type Review, reviewOf, withEachClashOnce } from '../../../shared/analysis';
import { messageOf } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { withFirstId, withoutPlan } from '../../../shared/design';
import { currentDesign, designOf, listedCoasters, useDocument } from '../document/documentStore';
import { isSameToReview } from '../document/sameRide';
import { askHostOrThrow } from '../host';

export interface ReviewedCoaster extends JudgedCoaster {
  id: string;
  name: string;
}

export interface ReviewRun {
  status: 'none' | 'running' | 'finished' | 'cancelled' | 'failed';
  /** The design that was reviewed. */
  design: Design | null;
  cases: ReviewCase[];
  /** Of the cases that have been run so far. */
  review: Review;
  /** The design's other coasters, each reviewed whole once the chosen one's cases have been run. */
  others: ReviewedCoaster[];
  failure: string | null;
}

const NONE: ReviewRun = { status: 'none', design: null, cases: [], review: reviewOf([]), others: [], failure: null };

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
  const otherCoasters = listedCoasters().filter(({ id }) => id !== design.tracks[0].id);
  try {
    const cases = await askHostOrThrow('reviewCases', { design });
    update({ cases });
    const results: CaseResult[] = [];
    while (results.length < cases.length && !signal.aborted) {
      results.push(await askHostOrThrow('reviewCase', { design, index: results.length }));
      update({ review: reviewOf(results) });
    }
    const others: ReviewedCoaster[] = [];
    for (const { id, name } of otherCoasters) {
      if (signal.aborted) return;
      others.push({ id, name, ...(await askHostOrThrow('reviewCoaster', { design: withFirstId(design, id) })) });
      update({ others: [...others] });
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

/** A clash with the chosen coaster is listed only under that, where it can be fixed. */
export const listedOthersOf = ({ others, review }: ReviewRun): ReviewedCoaster[] =>
  withEachClashOnce(others, review.findings);

/** As far as the review of the design as it is now has come. */
export function useReviewedOthers(): ReviewedCoaster[] {
  const run = useReviewRun();
  return useIsReviewOutdated() ? NONE.others : listedOthersOf(run);
}

export function forgetReview(): void {
  running.abort();
  useReviewRun.setState(NONE);
}
