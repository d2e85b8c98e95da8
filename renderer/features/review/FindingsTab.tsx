import type { ReactNode } from 'react';
import { LIMITS_SOURCE, WITHIN_LIMITS } from '../../../shared/analysis';
import { useFindings } from '../../state/results/currentFindings';
import { FindingCards } from '../../view/findings/FindingCard';
import { UnjudgedReasons, VerdictIcon } from '../../view/findings/Verdict';
import { useJudgement } from './judgement';
import { ReviewStatusLine } from './ReviewStatus';

function NoFindings({ hasPassed }: { hasPassed: boolean }): ReactNode {
  if (!hasPassed) return <p className="empty-state">No fault has been found so far.</p>;
  return (
    <div className="empty-state all-clear">
      <VerdictIcon verdict="pass" />
      <strong>{WITHIN_LIMITS}</strong>
      <p>
        Every seat was checked, with light and heavy trains, and so were the brakes and the clearance to track, trains,
        supports, the station, scenery and the ground.
      </p>
      <p className="note">{LIMITS_SOURCE}</p>
    </div>
  );
}

export function FindingsTab(): ReactNode {
  const findings = useFindings();
  const { verdict, unjudged } = useJudgement();
  return (
    <div className="findings-tab">
      <ReviewStatusLine />
      <UnjudgedReasons reasons={unjudged} />
      {findings.length > 0 ? <FindingCards findings={findings} /> : <NoFindings hasPassed={verdict === 'pass'} />}
    </div>
  );
}
