import type { ReactNode } from 'react';
import { Group, Panel, type PanelProps, Separator, useDefaultLayout } from 'react-resizable-panels';
import { Inspector } from '../inspector/Inspector';
import { RideFigures } from '../inspector/RideFigures';
import { ReviewPane } from '../review/ReviewPane';
import { usePlayback } from '../ride/playback';
import { Palette } from '../sections/Palette';
import { SectionList } from '../sections/SectionList';
import { Viewport } from '../viewport/Viewport';
import { PaneBoundary } from '../widgets/PaneBoundary';
import { BottomPane } from './BottomPane';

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

function LeftColumn(): ReactNode {
  return (
    <>
      <Panel id="left" defaultSize={276} minSize={250} maxSize={480} {...FIXED}>
        <Split id="left-rows" orientation="vertical">
          <Pane name="section list" minSize={90}>
            <SectionList />
          </Pane>
          <Divider resizes="palette" />
          <Pane name="palette" defaultSize={284} minSize={150} {...FIXED}>
            <Palette />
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
      <Divider resizes="right column" />
      <Panel id="right" defaultSize={292} minSize={270} maxSize={480} {...FIXED}>
        <Split id="right-rows" orientation="vertical">
          <Pane name="inspector" minSize={120}>
            <Inspector />
          </Pane>
          <Divider resizes="ride figures" />
          <Pane name="ride figures" defaultSize="40%" minSize={90}>
            <RideFigures />
          </Pane>
        </Split>
      </Panel>
    </>
  );
}

function ReviewColumn(): ReactNode {
  return (
    <>
      <Divider resizes="review pane" />
      <Pane name="review pane" defaultSize="50%" minSize={480} maxSize={1000} {...FIXED}>
        <ReviewPane />
      </Pane>
    </>
  );
}

/** The 3D view keeps its place in the tree through every mode, and so keeps its scene. */
export function Workspace(): ReactNode {
  const mode = usePlayback((state) => state.mode);
  const panes = usePlayback((state) => state.panes);
  const isFullScreen = usePlayback((state) => state.isFullScreen);
  return (
    <main className="workspace" data-mode={mode} data-full-screen={isFullScreen}>
      <Split id="main" orientation="vertical">
        <Panel id="upper" minSize={280}>
          <Split id="columns" layoutId={panes === 'build' ? 'columns' : 'review-columns'} orientation="horizontal">
            {panes === 'build' && <LeftColumn />}
            <Pane name="3D view" minSize={400}>
              <Viewport />
            </Pane>
            {panes === 'build' ? <RightColumn /> : <ReviewColumn />}
          </Split>
        </Panel>
        <Divider resizes="charts" />
        <Pane name="chart pane" defaultSize="31%" minSize={180} maxSize="60%">
          <BottomPane />
        </Pane>
      </Split>
    </main>
  );
}
