// In Build: the state of the finding that the user came to fix, and a button back to the review.

import { Check, RefreshCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { faultKeyOf, ruleOf } from '../../../shared/analysis';
import { describeMeasure } from '../../../shared/report';
import { useSectionLabel } from '../../state/document/useSectionLabel';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { useFindings } from '../../state/results/currentFindings';
import type { ListedFinding } from '../../state/results/findingList';
import { useIsReviewOutdated, useReviewRun } from '../../state/results/reviewRun';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { SeverityIcon } from '../../view/findings/FindingCard';
import { REVIEW_COMMANDS } from './commands';
import './review.css';

function Status({ editing }: { editing: ListedFinding }): ReactNode {
  const units = useUnits();
  const isOutdated = useIsReviewOutdated();
  const isKnown = useReviewRun(({ status }) => status === 'finished') && !isOutdated;
  const remaining = useFindings().find((finding) => faultKeyOf(finding) === faultKeyOf(editing));
  if (remaining) {
    const { value, limit } = describeMeasure(remaining, units);
    return (
      <>
        <SeverityIcon finding={remaining} />
        <span>
          <strong>{ruleOf(editing).title}:</strong> {value}, limit {limit}
        </span>
      </>
    );
  }
  // Only the review can tell whether it has gone with every load.
  return (
    <>
      {isKnown ? <Check aria-hidden /> : <RefreshCw aria-hidden />}
      <span>
        <strong>{ruleOf(editing).title}:</strong> {isKnown ? 'gone from this section' : 'checking…'}
      </span>
    </>
  );
}

export function EditBanner(): ReactNode {
  const editing = useReviewPane((state) => state.editing);
  // Once its section has been replaced, as by a spline, there is no telling whether the fault has gone.
  const hasSection = useSectionLabel(editing?.sectionId ?? '') !== '';
  if (!editing || !hasSection) return null;
  const dismiss = (): void => useReviewPane.setState({ editing: null });
  return (
    <div className="edit-banner glass row" role="status" aria-label="Finding being fixed">
      <Status editing={editing} />
      <CommandButton command={REVIEW_COMMANDS.backToReview} text="Back to review" className="button primary" />
      <button type="button" className="icon-button small" aria-label="Dismiss" onClick={dismiss}>
        <X aria-hidden />
      </button>
    </div>
  );
}
