import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import { verdictOf } from '../../shared/analysis';
import { SOURCE_NAMES } from '../../shared/studies';
import { CommandButton } from '../commands/CommandButton';
import { RECORDING_COMMANDS } from '../commands/recordingCommands';
import { LimitPlotsView } from '../review/LimitsTab';
import { VerdictBadge } from '../review/Verdict';
import { useView } from '../ride/rideStore';
import { Segments } from '../widgets/Choice';
import { PaneBoundary } from '../widgets/PaneBoundary';
import { ComparisonTab } from './ComparisonTab';
import { Notes } from './Notes';
import { showRecording } from './recordingActions';
import { type OpenRecording, RECORDING_TABS, type RecordingTab, useRecording } from './recordingStore';
import { SummaryTab } from './SummaryTab';
import './recording.css';

const CONTENTS: Record<RecordingTab, ComponentType<OpenRecording>> = {
  comparison: ComparisonTab,
  summary: ({ reading }) => <SummaryTab view={reading.view} />,
  limits: ({ reading: { view } }) => (
    <LimitPlotsView limits={view.report.limits} filtered={view.report.filtered} isOneSeat />
  ),
  notes: ({ reading }) => <Notes view={reading.view} />,
};

export function RecordingPane(): ReactNode {
  const { opened, isOverDesign, tab } = useRecording();
  const hasDesign = useView() !== null;
  if (!opened) return null;
  const Content = CONTENTS[tab];
  const tabs = Object.entries(RECORDING_TABS).filter(([name]) => isOverDesign || name !== 'comparison');
  return (
    <section className="pane recording-pane" aria-label="Recording">
      <header className="review-header row">
        <div className="review-verdict grow">
          <h2 title={opened.setUp.file.name}>{opened.setUp.file.name}</h2>
          <p className="note row">
            <VerdictBadge verdict={verdictOf(opened.reading.view.report.summary)} />
            {SOURCE_NAMES[opened.reading.source]}
          </p>
        </div>
        <CommandButton command={RECORDING_COMMANDS.setUpRecording} text="Set up…" />
        <CommandButton
          command={isOverDesign ? RECORDING_COMMANDS.exportComparison : RECORDING_COMMANDS.exportRecording}
        />
        <CommandButton command={RECORDING_COMMANDS.closeRecording} />
      </header>
      {hasDesign ? (
        <Segments
          label="Show the recording"
          options={{ alone: 'Alone', over: 'Over the design' }}
          value={isOverDesign ? 'over' : 'alone'}
          onChange={(shown) => showRecording(shown === 'over')}
        />
      ) : (
        <p className="note">Open a design of this ride to compare the two.</p>
      )}
      <Tabs.Root
        className="pane"
        value={tab}
        onValueChange={(next) => useRecording.setState({ tab: next as RecordingTab })}
      >
        <Tabs.List className="tabs" aria-label="About the recording">
          {tabs.map(([name, label]) => (
            <Tabs.Trigger key={name} value={name}>
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content key={tab} value={tab} className="scrolling review-content">
          <PaneBoundary name="recording">
            <div className="review-stack">
              <Content {...opened} />
            </div>
          </PaneBoundary>
        </Tabs.Content>
      </Tabs.Root>
    </section>
  );
}
