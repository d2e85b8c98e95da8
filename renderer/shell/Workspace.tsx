import { type ReactNode, useDeferredValue } from 'react';
import { Group, Panel, type PanelProps, Separator, useDefaultLayout, usePanelRef } from 'react-resizable-panels';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { usePlayback } from '../state/playback/playback';
import { useRecording } from '../state/results/recordingStore';
import { FeaturePanel } from '../view/controls/FeaturePanel';
import { Viewport } from './Viewport';
import './workspace.css';

interface SplitProps {
  id: string;
  /** For a split whose panes change: which set of sizes to remember. */
  layoutId?: string;
  orientation: 'horizontal' | 'vertical';
  children: ReactNode;
}

/** Panes side by side, whose sizes are remembered once the user has set them. */
function Split({ id, layoutId = id, orientation, children }: SplitProps): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: layoutId,
    storage: localStorage,
    onlySaveAfterUserInteractions: true,
  });
  return (
    <Group
      id={id}
      className={`split-${id}`}
      orientation={orientation}
      defaultLayout={defaultLayout}
      onLayoutChanged={onLayoutChanged}
    >
      {children}
    </Group>
  );
}

function Pane({ name, children, ...sizes }: PanelProps & { name: string }): ReactNode {
  return (
    <Panel id={name.replace(' ', '-')} {...sizes}>
      <PaneBoundary name={name}>{children}</PaneBoundary>
    </Panel>
  );
}

const Divider = ({ resizes }: { resizes: string }): ReactNode => (
  <Separator className="splitter" aria-label={`Resize the ${resizes}`} />
);

const FIXED = { groupResizeBehavior: 'preserve-pixel-size' } as const;

/** It runs the whole height of the window, since a design has many sections. */
function LeftColumn(): ReactNode {
  return (
    <>
      <Panel id="left" defaultSize={276} minSize={250} maxSize={480} {...FIXED}>
        <Split id="left-rows" orientation="vertical">
          <Pane name="section list" minSize={90}>
            <div className="lists">
              <FeaturePanel name="coasterList" />
              <FeaturePanel name="sectionList" />
            </div>
          </Pane>
          <Divider resizes="palette" />
          <Pane name="palette" defaultSize="39%" minSize={190}>
            <FeaturePanel name="palette" />
          </Pane>
        </Split>
      </Panel>
      <Divider resizes="left column" />
    </>
  );
}

function RightColumn(): ReactNode {
  return (
    <>
      <Divider resizes="inspector" />
      <Pane name="inspector" defaultSize={292} minSize={270} maxSize={480} {...FIXED}>
        <FeaturePanel name="inspector" />
      </Pane>
    </>
  );
}

function ReviewColumn(): ReactNode {
  return (
    <>
      <Divider resizes="review pane" />
      <Pane name="review pane" defaultSize="50%" minSize={480} maxSize="62%" {...FIXED}>
        <FeaturePanel name="review" />
      </Pane>
    </>
  );
}

function RecordingColumn(): ReactNode {
  return (
    <>
      <Divider resizes="recording pane" />
      <Pane name="recording pane" defaultSize={400} minSize={380} maxSize={700} {...FIXED}>
        <FeaturePanel name="recording" />
      </Pane>
    </>
  );
}

function RecordingAlone(): ReactNode {
  const isOpen = useRecording((state) => state.opened !== null);
  const charts = <FeaturePanel name="recordingCharts" />;
  if (!isOpen) return charts;
  return (
    <Split id="recording" orientation="horizontal">
      <Pane name="recording charts" minSize={520}>
        {charts}
      </Pane>
      <RecordingColumn />
    </Split>
  );
}

/** The 3D view keeps its place in the tree through every mode, and so keeps its scene. */
export function Workspace(): ReactNode {
  const mode = usePlayback((state) => state.mode);
  const panes = usePlayback((state) => state.panes);
  const isFullScreen = usePlayback((state) => state.isFullScreen);
  const bottomPanel = usePanelRef();
  const isCovered = mode === 'recording';
  const isComparing = mode === 'compare';
  // The columns wait until the comparison has given its height back, or they would keep the squeezed sizes.
  const wasComparing = useDeferredValue(isComparing);
  const hasColumns = panes === 'build' && !wasComparing;
  return (
    <main className="workspace" data-mode={mode} data-full-screen={isFullScreen}>
      <div className="design-panes" inert={isCovered}>
        <Split id="outer" layoutId={hasColumns ? 'outer-with-list' : 'outer'} orientation="horizontal">
          {hasColumns && <LeftColumn />}
          <Panel id="design" minSize={isComparing ? 600 : 724}>
            <Split id="main" layoutId={isComparing ? 'compare-rows' : 'main'} orientation="vertical">
              <Panel id="upper" minSize={isComparing ? 160 : 280}>
                <Split id="columns" layoutId={`${panes}-columns`} orientation="horizontal">
                  <Pane name="3D view" minSize={450}>
                    <Viewport />
                  </Pane>
                  {hasColumns && <RightColumn />}
                  {panes === 'review' && <ReviewColumn />}
                </Split>
              </Panel>
              <Divider resizes="charts" />
              {isComparing ? (
                <Pane key="compared" name="compared charts" defaultSize="64%" minSize={240}>
                  <FeaturePanel name="charts" />
                </Pane>
              ) : (
                <Pane name="chart pane" panelRef={bottomPanel} defaultSize="31%" minSize={180} maxSize="60%">
                  {!isCovered && <FeaturePanel name="bottomPane" panel={bottomPanel} />}
                </Pane>
              )}
            </Split>
          </Panel>
          {isComparing && <RecordingColumn />}
        </Split>
      </div>
      {mode === 'build' && (
        <PaneBoundary name="ride figures" shape="strip">
          <FeaturePanel name="rideFigures" />
        </PaneBoundary>
      )}
      {isCovered && (
        <div className="recording-panes">
          <PaneBoundary name="recording view">
            <RecordingAlone />
          </PaneBoundary>
        </div>
      )}
    </main>
  );
}
