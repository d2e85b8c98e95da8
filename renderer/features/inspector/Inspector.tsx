import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { PaneBoundary } from '../../kit/widgets/PaneBoundary';
import { useSelection } from '../../state/document/selection';
import { useSupportSelection } from '../../state/editing/supportSelection';
import { type InspectorTab, useInspector } from '../../state/panes/inspectorStore';
import { FeaturePanel } from '../../view/controls/FeaturePanel';
import { FirstFinding } from './FirstFinding';
import { LookTab } from './LookTab';
import { SectionTab } from './SectionTab';
import { StartTab, TrainTab } from './SettingsTabs';
import './inspector.css';

const TABS = [
  { tab: 'section', label: 'Section', Content: SectionTab },
  { tab: 'train', label: 'Train', Content: TrainTab },
  { tab: 'start', label: 'Start', Content: StartTab },
  { tab: 'look', label: 'Look', Content: LookTab },
  { tab: 'site', label: 'Site', Content: () => <FeaturePanel name="siteSettings" /> },
];

export function Inspector(): ReactNode {
  const current = useInspector((state) => state.tab);
  // A new selection gets a fresh pane, scrolled to the top.
  const selection = useSelection((state) => `selection ${state.ids}`);
  const hasSelection = useSelection((state) => state.ids.length > 0);
  const hasSupport = useSupportSelection((state) => state.id !== null);
  return (
    <Tabs.Root
      className="pane inspector"
      value={current}
      onValueChange={(tab) => useInspector.setState({ tab: tab as InspectorTab })}
    >
      <Tabs.List className="tabs" aria-label="Inspector">
        {TABS.map(({ tab, label }) => (
          <Tabs.Trigger key={tab} value={tab}>
            {tab === 'section' && hasSupport ? 'Support' : label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {TABS.map(({ tab, label, Content }) => (
        <Tabs.Content key={tab === 'section' ? selection : tab} value={tab} className="scrolling" tabIndex={-1}>
          <PaneBoundary name={`${label} tab`}>
            <Content />
          </PaneBoundary>
        </Tabs.Content>
      ))}
      <FirstFinding
        key={`finding for ${selection}`}
        isUnderFields={hasSelection || hasSupport || current !== 'section'}
      />
    </Tabs.Root>
  );
}
