// Where the full review stands.
import { CircleAlert, History, Info, ListChecks, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../shared/core';
import { type ReviewRun, useIsReviewOutdated, useReviewRun } from '../../state/results/reviewRun';

/** It takes no room, so that nothing moves when an edit starts the review again. */
export function ReviewProgress(): ReactNode {
  const { status, design, cases, review, others } = useReviewRun();
  const steps = cases.length + (design?.tracks.length ?? 1) - 1;
  return (
    <div className="review-progress">
      {status === 'running' && (
        <progress aria-label="Review" value={review.cases.length + others.length} max={Math.max(1, steps)} />
      )}
    </div>
  );
}

interface Status {
  Icon: LucideIcon;
  tone?: string;
  text: string;
}

function describeRunning({ cases, review }: ReviewRun): string {
  const done = review.cases.length;
  if (cases[done]) return `${done + 1} of ${cases.length}: ${cases[done].label}`;
  return done > 0 ? 'Reviewing the other coasters…' : 'Starting the review…';
}

function statusOf(run: ReviewRun, isOutdated: boolean): Status {
  const { status, cases, review, others } = run;
  const andOthers = others.length > 0 ? `, and ${counted(others.length, 'other coaster')} reviewed` : '';
  const done = review.cases.length;
  if (isOutdated)
    return { Icon: History, tone: 'warning', text: 'The review is out of date, and will run again in a moment.' };
  switch (status) {
    case 'none':
      return { Icon: Info, text: 'The review will try other loads and friction once edits rest.' };
    case 'running':
      return { Icon: Info, text: describeRunning(run) };
    case 'failed':
      return { Icon: CircleAlert, tone: 'error', text: `The review failed, with ${counted(done, 'case')} run.` };
    case 'cancelled':
      return { Icon: Info, text: `The review was cancelled, with ${counted(done, 'case')} run.` };
    case 'finished':
      return { Icon: ListChecks, text: `The review is up to date, with all ${cases.length} cases run${andOthers}.` };
  }
}

export function ReviewStatusLine(): ReactNode {
  const { Icon, tone, text } = statusOf(useReviewRun(), useIsReviewOutdated());
  return (
    <p className="review-standing row" role="status">
      <Icon className={tone} aria-hidden />
      {text}
    </p>
  );
}
