import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import { isError } from '../../shared/analysis/finding';
import { describeOutcome } from '../../shared/analysis/outcomes';
import { describeCounts } from '../../shared/formats/findingText';
import type { RideView } from '../../shared/protocol';
import { ArticlesTab } from '../articles/ArticlesTab';
import { CommandButton } from '../commands/CommandButton';
import { MODE_COMMANDS, REPORT_COMMANDS, REVIEW_COMMANDS } from '../commands/reviewCommands';
import { SITE_COMMANDS } from '../commands/sceneCommands';
import { RideFailure } from '../inspector/RideFigures';
import { useRide } from '../ride/rideStore';
import { PaneBoundary } from '../widgets/PaneBoundary';
import { CapacityTab } from './CapacityTab';
import { CasesTab } from './CasesTab';
import { FindingsTab } from './FindingsTab';
import { useFindings } from './findings';
import { LimitsTab } from './LimitsTab';
import { RatingsTab } from './RatingsTab';
import { ReviewProgress } from './ReviewStatus';
import { REVIEW_TABS, type ReviewTab, useReviewPane } from './reviewPaneStore';
import { useReviewRun } from './reviewRun';
import { SectionsTab } from './SectionsTab';
import { StatisticsTab } from './StatisticsTab';
import { WithDetails } from './WithDetails';
import './review.css';

const CONTENTS: Record<ReviewTab, ComponentType> = {
  findings: FindingsTab,
  limits: () => <WithDetails Content={LimitsTab} />,
  ratings: () => <WithDetails Content={RatingsTab} />,
  statistics: () => <WithDetails Content={StatisticsTab} />,
  sections: () => <WithDetails Content={SectionsTab} />,
  capacity: CapacityTab,
  cases: CasesTab,
  articles: ArticlesTab,
};

function Verdict({ view }: { view: RideView }): ReactNode {
  const findings = useFindings();
  const faultIcon = findings.some(isError) ? (
    <CircleAlert className="error" aria-hidden />
  ) : (
    <TriangleAlert className="warning" aria-hidden />
  );
  return (
    <div className="review-verdict row grow" role="status" aria-label="Verdict">
      {findings.length > 0 ? faultIcon : <CircleCheck className="success" aria-hidden />}
      <div className="grow">
        <h2>{describeCounts(findings) || 'No findings'}</h2>
        <p className="note">{describeOutcome(view.summary)}</p>
      </div>
    </div>
  );
}

function RunButton(): ReactNode {
  return useReviewRun(({ status }) => status === 'running') ? (
    <CommandButton command={REVIEW_COMMANDS.cancelReview} text="Cancel" className="button run-review" />
  ) : (
    <CommandButton command={REVIEW_COMMANDS.runReview} text="Run review" className="button primary run-review" />
  );
}

function Analysis({ view }: { view: RideView }): ReactNode {
  const tab = useReviewPane((state) => state.tab);
  const Content = CONTENTS[tab];
  return (
    <Tabs.Root
      className="pane"
      value={tab}
      onValueChange={(next) => useReviewPane.setState({ tab: next as ReviewTab })}
    >
      <header className="review-header row">
        <Verdict view={view} />
        <CommandButton command={SITE_COMMANDS.envelope} />
        <CommandButton command={REPORT_COMMANDS.exportReport} text="Report…" />
        <RunButton />
      </header>
      <Tabs.List className="tabs" aria-label="Analysis">
        {Object.entries(REVIEW_TABS).map(([name, label]) => (
          <Tabs.Trigger key={name} value={name}>
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <ReviewProgress />
      <Tabs.Content key={tab} value={tab} className="scrolling review-content">
        <RideFailure />
        <PaneBoundary name="analysis">
          <Content />
        </PaneBoundary>
      </Tabs.Content>
    </Tabs.Root>
  );
}

export function ReviewPane(): ReactNode {
  const view = useRide((state) => state.view);
  const problem = useRide((state) => state.problem);
  return (
    <section className="pane review-pane" aria-label="Review">
      {view ? (
        <Analysis view={view} />
      ) : (
        <div className="empty-state">
          <strong>Nothing to review yet</strong>
          <p>{problem?.message ?? 'Findings, limits and ratings appear once there is track to ride.'}</p>
          <CommandButton command={{ ...MODE_COMMANDS.build, isChecked: undefined }} text="Go to Build" />
        </div>
      )}
    </section>
  );
}
