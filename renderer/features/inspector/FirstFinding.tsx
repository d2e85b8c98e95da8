import { ChevronDown, ChevronUp } from 'lucide-react';
import { memo, type ReactNode, useState, useSyncExternalStore } from 'react';
import { useFindings } from '../../state/results/currentFindings';
import type { ListedFinding } from '../../state/results/findingList';
import { FindingCards } from '../../view/findings/FindingCard';
import { runCommand } from '../../view/registry/command';
import { commandOf } from '../../view/registry/features';
import './inspector.css';

/** In a lower window, an open card would take the place of some of the fields. */
const TALL_WINDOW = window.matchMedia('(height >= 1000px)');

function onWindowChange(listener: () => void): () => void {
  TALL_WINDOW.addEventListener('change', listener);
  return () => TALL_WINDOW.removeEventListener('change', listener);
}

/** A stall or unbuilt track comes first, since the other findings may only follow from it. */
function mostUrgentOf(findings: ListedFinding[]): ListedFinding {
  const stall = findings.find(({ shortfall }) => shortfall);
  return stall ?? findings.find(({ unit }) => unit === 'sections') ?? findings[0];
}

/** It lies under the fields, so that they do not move for it. */
export const FirstFinding = memo(function FirstFinding({ isUnderFields }: { isUnderFields: boolean }): ReactNode {
  const findings = useFindings();
  const [isFoldedByUser, setIsFoldedByUser] = useState<boolean | null>(null);
  const isTall = useSyncExternalStore(onWindowChange, () => TALL_WINDOW.matches);
  if (findings.length === 0) return null;
  const isFolded = isFoldedByUser ?? (!isTall && isUnderFields);
  return (
    <section className="first-finding" aria-label="First finding" data-folded={isFolded}>
      <FindingCards findings={[mostUrgentOf(findings)]} isCompact />
      <button
        type="button"
        className="icon-button small fold"
        aria-label="Details of the finding"
        aria-expanded={!isFolded}
        onClick={() => setIsFoldedByUser(!isFolded)}
      >
        {isFolded ? <ChevronUp aria-hidden /> : <ChevronDown aria-hidden />}
      </button>
      {findings.length > 1 && !isFolded && (
        <button type="button" className="button wide" onClick={() => runCommand(commandOf('review-findings'))}>
          Review all {findings.length} findings
        </button>
      )}
    </section>
  );
});
