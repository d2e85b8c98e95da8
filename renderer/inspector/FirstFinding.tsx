import { ChevronDown, ChevronUp } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { runCommand } from '../commands/command';
import { REVIEW_TAB_COMMANDS } from '../commands/reviewCommands';
import { FindingCards } from '../review/FindingCard';
import type { ListedFinding } from '../review/findingList';
import { useFindings } from '../review/findings';
import { IS_LOW_WINDOW } from '../shell/lowWindow';
import './inspector.css';

/** In a lower window, an open card would leave room for hardly a field. */
const IS_CRAMPED = window.innerHeight < 860;

export const showFindings = (): void => runCommand(REVIEW_TAB_COMMANDS['review-findings']);

/** What stops the train or the track, since the other findings may only follow from it. */
function foremostOf(findings: ListedFinding[]): ListedFinding {
  const stall = findings.find(({ shortfall }) => shortfall);
  return stall ?? findings.find(({ unit }) => unit === 'sections') ?? findings[0];
}

/** It lies under the fields, so that neither they nor the figures move for it. */
export const FirstFinding = memo(function FirstFinding({ isUnderFields }: { isUnderFields: boolean }): ReactNode {
  const findings = useFindings();
  const [isFoldedByUser, setIsFoldedByUser] = useState<boolean | null>(null);
  if (findings.length === 0) return null;
  const isFolded = isFoldedByUser ?? (IS_CRAMPED && isUnderFields);
  return (
    <section className="first-finding" aria-label="First finding" data-folded={isFolded}>
      <FindingCards findings={[foremostOf(findings)]} isCompact />
      <button
        type="button"
        className="icon-button small fold"
        aria-label="Details of the finding"
        aria-expanded={!isFolded}
        onClick={() => setIsFoldedByUser(!isFolded)}
      >
        {isFolded ? <ChevronUp aria-hidden /> : <ChevronDown aria-hidden />}
      </button>
      {findings.length > 1 && !isFolded && !IS_LOW_WINDOW && (
        <button type="button" className="button wide" onClick={showFindings}>
          Review all {findings.length} findings
        </button>
      )}
    </section>
  );
});
