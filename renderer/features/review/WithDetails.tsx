import { LoaderCircle } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Details } from '../../../shared/analysis';
import { describeFiguresEnd } from '../../../shared/analysis';
import { useDetails } from '../../state/results/detailsStore';
import { recompute, useRide } from '../../state/results/rideStore';

export interface DetailsProps {
  details: Details;
}

/** After an edit the last figures stay, dimmed, until the new ones arrive. */
export function WithDetails({ Content }: { Content: ComponentType<DetailsProps> }): ReactNode {
  const { details, failure, isCurrent } = useDetails();
  const figuresEnd = useRide(({ view }) => view && describeFiguresEnd(view.summary));
  if (failure) {
    return (
      <div className="empty-state" role="alert">
        <strong>The analysis failed</strong>
        <p>{failure}</p>
        <button type="button" className="button" onClick={recompute}>
          Try again
        </button>
      </div>
    );
  }
  if (!details) {
    return (
      <div className="empty-state" role="status" aria-busy>
        <LoaderCircle className="spinning" aria-hidden />
        Analysing every seat…
      </div>
    );
  }
  return (
    <div className="review-stack" aria-busy={!isCurrent}>
      {figuresEnd && <p className="note">{figuresEnd}</p>}
      <Content details={details} />
    </div>
  );
}
