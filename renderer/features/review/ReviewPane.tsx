import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { describeOutcome } from '../../../shared/analysis';
import { quoted } from '../../../shared/core';
import { PaneBoundary } from '../../kit/widgets/PaneBoundary';
import { useChosenCoaster, useCoasters } from '../../state/document/documentStore';
import { isTabOffered, REVIEW_TABS, type ReviewTab, useReviewPane } from '../../state/panes/reviewPaneStore';
import { useIsReviewOutdated, useReviewRun } from '../../state/results/reviewRun';
import { useRide } from '../../state/results/rideStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FeaturePanel } from '../../view/controls/FeaturePanel';
import { Worded } from '../../view/controls/Worded';
import { LimitPlotsView } from '../../view/figures/LimitPlots';
import { VerdictHeading } from '../../view/findings/Verdict';
import { commandOf } from '../../view/registry/features';
import { CapacityTab } from './CapacityTab';
import { CasesTab } from './CasesTab';
import { useNamedOutcome } from './coasterStanding';
import { MODE_COMMANDS, REPORT_COMMANDS, REVIEW_COMMANDS } from './commands';
import { FindingsTab } from './FindingsTab';
import { useJudgement } from './judgement';
import { RatingsTab } from './RatingsTab';
import { RealRidesTab } from './RealRidesTab';
import { ReviewProgress } from './ReviewStatus';
import { RideFailure } from './RideFigures';
import { RaceTab } from './race/RaceTab';
import { SectionsTab } from './SectionsTab';
import { StatisticsTab } from './StatisticsTab';
import { type DetailsProps, WithDetails } from './WithDetails';
import './review.css';

const LimitsTab = ({ details }: DetailsProps): ReactNode => (
  <LimitPlotsView limits={details.limits} filtered={details.filtered} />
);

const CONTENTS: Record<ReviewTab, ComponentType> = {
  findings: FindingsTab,
  limits: () => <WithDetails Content={LimitsTab} />,
  ratings: () => <WithDetails Content={RatingsTab} />,
  statistics: () => <WithDetails Content={StatisticsTab} />,
  sections: () => <WithDetails Content={SectionsTab} />,
  capacity: CapacityTab,
  cases: CasesTab,
  articles: () => <FeaturePanel name="articles" />,
  realRides: () => <WithDetails Content={RealRidesTab} />,
  race: RaceTab,
  structure: () => <FeaturePanel name="structure" />,
};

function Verdict({ view }: { view: RideView }): ReactNode {
  return <VerdictHeading judgement={useJudgement()} note={useNamedOutcome(describeOutcome(view.summary))} />;
}

/** The review runs by itself, so it needs a button only to stop it or to take it up again. */
function RunButton(): ReactNode {
  const status = useReviewRun((state) => state.status);
  const isOutdated = useIsReviewOutdated();
  if (status === 'running') return <CommandButton command={REVIEW_COMMANDS.cancelReview} text="Cancel" />;
  const hasStopped = !isOutdated && (status === 'cancelled' || status === 'failed');
  return (
    hasStopped && <CommandButton command={REVIEW_COMMANDS.runReview} text="Run review" className="button primary" />
  );
}

function Analysis({ view }: { view: RideView }): ReactNode {
  const coasterCount = useCoasters().length;
  const tabs = (Object.keys(REVIEW_TABS) as ReviewTab[]).filter((name) => isTabOffered(name, coasterCount));
  const tab = useReviewPane((state) => (tabs.includes(state.tab) ? state.tab : 'findings'));
  const Content = CONTENTS[tab];
  return (
    <Tabs.Root
      className="pane"
      value={tab}
      onValueChange={(next) => useReviewPane.setState({ tab: next as ReviewTab })}
    >
      <header className="review-header row">
        <Verdict view={view} />
        <RunButton />
        <CommandButton command={commandOf('envelope')} />
        <CommandButton command={REPORT_COMMANDS.exportReport} text="Report…" />
      </header>
      <Tabs.List className="tabs" aria-label="Analysis">
        {tabs.map((name) => (
          <Tabs.Trigger key={name} value={name}>
            {REVIEW_TABS[name]}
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
  const [hasSeveral, { name }] = [useCoasters().length > 1, useChosenCoaster()];
  return (
    <section className="pane review-pane" aria-label="Review">
      {view ? (
        <Analysis view={view} />
      ) : (
        <div className="empty-state">
          <strong>{hasSeveral ? `${quoted(name)} has nothing to review yet` : 'Nothing to review yet'}</strong>
          <p>
            <Worded text={problem?.message ?? 'Findings, limits and ratings appear once there is track to ride.'} />
          </p>
          {hasSeveral && <p>To review another coaster, choose it at the top of the window.</p>}
          <CommandButton command={{ ...MODE_COMMANDS.build, isChecked: undefined }} text="Go to Build" />
        </div>
      )}
    </section>
  );
}
