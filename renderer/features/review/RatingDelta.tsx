import type { ReactNode } from 'react';
import type { Ratings } from '../../../shared/analysis';
import { LEAST_CHANGE, useRatingChange } from './ratingChange';
import './review.css';

/** A higher rating is neither good nor bad, so the change has no colour. */
export function RatingDelta({ rating }: { rating: keyof Ratings }): ReactNode {
  const change = useRatingChange(({ shown }) => shown?.[rating] ?? 0);
  if (Math.abs(change) < LEAST_CHANGE) return null;
  const size = Math.abs(change).toFixed(2);
  return (
    <span className="rating-delta" role="img" aria-label={`${change > 0 ? 'Up' : 'Down'} ${size} with the last edit`}>
      {change > 0 ? '+' : '−'}
      {size}
    </span>
  );
}
