import type { ReactNode } from 'react';
import { LIMITS_SOURCE, WITHIN_LIMITS } from '../../../shared/analysis';
import { Part } from '../../kit/widgets/Part';
import { useChosenCoaster } from '../../state/document/documentStore';
import { useFindings } from '../../state/results/currentFindings';
import { type ListedFinding, listFindings } from '../../state/results/findingList';
import { type ReviewedCoaster, useReviewedOthers } from '../../state/results/reviewRun';
import { FindingCards } from '../../view/findings/FindingCard';
import { UnjudgedReasons, VerdictIcon } from '../../view/findings/Verdict';
import { useJudgement } from './judgement';
import { ReviewStatusLine } from './ReviewStatus';

function OwnFindings({ findings, hasPassed }: { findings: ListedFinding[]; hasPassed: boolean }): ReactNode {
  if (findings.length > 0) return <FindingCards findings={findings} />;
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

function OtherFindings({ other: { id, name, findings } }: { other: ReviewedCoaster }): ReactNode {
  const listed = listFindings([], { findings }).map((finding) => ({ ...finding, coasterId: id }));
  return (
    <Part title={name}>
      <FindingCards findings={listed} />
    </Part>
  );
}

export function FindingsTab(): ReactNode {
  const findings = useFindings();
  const { verdict, unjudged } = useJudgement();
  const faulty = useReviewedOthers().filter((other) => other.findings.length > 0);
  const { name } = useChosenCoaster();
  return (
    <div className="findings-tab">
      <ReviewStatusLine />
      <UnjudgedReasons reasons={unjudged} />
      {faulty.length > 0 ? (
        <div className="review-stack">
          <Part title={name}>
            {findings.length > 0 ? <FindingCards findings={findings} /> : <p className="note">No findings.</p>}
          </Part>
          {faulty.map((other) => (
            <OtherFindings key={other.id} other={other} />
          ))}
        </div>
      ) : (
        <OwnFindings findings={findings} hasPassed={verdict === 'pass'} />
      )}
    </div>
  );
}
