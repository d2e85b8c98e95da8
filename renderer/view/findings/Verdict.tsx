// How a verdict looks, wherever it is shown. Only a pass is green.

import { CircleCheck, CircleHelp, CircleX, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Judged, Verdict } from '../../../shared/analysis';
import type { Phrase } from '../../../shared/core';
import { describeVerdict, VERDICT_LABELS } from '../../../shared/report';
import { useUnits } from '../../state/units';
import './verdict.css';

const ICONS = { pass: CircleCheck, fail: CircleX, unjudged: CircleHelp };
const CHECKING = 'Checking…';

export function VerdictIcon({ verdict }: { verdict: Verdict | null }): ReactNode {
  const Icon = verdict ? ICONS[verdict] : Hourglass;
  return <Icon className="verdict-colour" data-verdict={verdict} aria-hidden />;
}

/** In a word or two. */
export function VerdictBadge({ verdict }: { verdict: Verdict | null }): ReactNode {
  return (
    <span className="verdict-badge verdict-colour" data-verdict={verdict} role="status" aria-label="Verdict">
      <VerdictIcon verdict={verdict} />
      {verdict ? VERDICT_LABELS[verdict] : CHECKING}
    </span>
  );
}

export function VerdictHeading({ judgement, note }: { judgement: Judgement; note: string }): ReactNode {
  return (
    <div className="review-verdict row grow" role="status" aria-label="Verdict">
      <VerdictIcon verdict={judgement.verdict} />
      <div className="grow">
        <h2>{judgement.verdict ? describeVerdict(judgement) : CHECKING}</h2>
        <p className="note">{note}</p>
      </div>
    </div>
  );
}

export function UnjudgedReasons({ reasons }: { reasons: readonly Phrase[] }): ReactNode {
  const units = useUnits();
  if (reasons.length === 0) return null;
  return (
    <ul className="unjudged-reasons" aria-label="What could not be judged">
      {reasons
        .map((reason) => units.word(reason))
        .map((reason) => (
          <li key={reason}>
            <VerdictIcon verdict="unjudged" />
            {reason}
          </li>
        ))}
    </ul>
  );
}

export interface Judgement extends Judged {
  /** Null while nothing is known to be wrong, but checks are still to run. */
  verdict: Verdict | null;
}
