// Where the one-click review stands.
import { CircleAlert, CircleCheck, History, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../shared/errors';
import { type ReviewRun, useIsReviewOutdated, useReviewRun } from './reviewRun';

export function ReviewProgress(): ReactNode {
  const { status, cases, review } = useReviewRun();
  if (status !== 'running') return null;
  const done = review.cases.length;
  const current = cases.at(done);
  return (
    <div className="review-progress">
      <span className="note clipped">{current ? `${done + 1} of ${cases.length}: ${current.label}` : 'Starting…'}</span>
      <progress aria-label="Review" value={done} max={Math.max(1, cases.length)} />
    </div>
  );
}

interface Standing {
  Icon: LucideIcon;
  tone?: string;
  text: string;
}

function standingOf({ status, cases, review, failure }: ReviewRun, isOutdated: boolean): Standing | null {
  if (status === 'failed') return { Icon: CircleAlert, tone: 'error', text: `The review failed: ${failure}.` };
  if (isOutdated) {
    return { Icon: History, tone: 'warning', text: 'The review is out of date: the design has changed since it ran.' };
  }
  switch (status) {
    case 'none':
      return { Icon: Info, text: 'Run the review to try other loads and friction, the block brakes and the supports.' };
    case 'cancelled':
      return { Icon: Info, text: `The review was cancelled, with ${counted(review.cases.length, 'case')} run.` };
    case 'finished':
      return { Icon: CircleCheck, text: `The review is up to date, with all ${cases.length} cases run.` };
    case 'running':
      return null;
  }
}

export function ReviewStanding(): ReactNode {
  const standing = standingOf(useReviewRun(), useIsReviewOutdated());
  return (
    standing && (
      <p className="review-standing row" role="status">
        <standing.Icon className={standing.tone} aria-hidden />
        {standing.text}
      </p>
    )
  );
}
