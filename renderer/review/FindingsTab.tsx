import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS_SOURCE, WITHIN_LIMITS } from '../../shared/analysis/limits/wording';
import { FindingCards } from './FindingCard';
import { useFindings } from './findings';
import { ReviewStanding } from './ReviewStatus';

export function FindingsTab(): ReactNode {
  const findings = useFindings();
  return (
    <div className="findings-tab">
      <ReviewStanding />
      {findings.length > 0 ? (
        <FindingCards findings={findings} />
      ) : (
        <div className="empty-state all-clear">
          <CircleCheck className="success" aria-hidden />
          <strong>{WITHIN_LIMITS}</strong>
          <p>Every seat was checked, and so was the clearance to other track and to the ground.</p>
          <p className="note">{LIMITS_SOURCE}</p>
        </div>
      )}
    </div>
  );
}
