import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { FileDropZone } from '../features/files/FileDropZone';
import { ImportProgressBar } from '../features/files/ImportProgressBar';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { DialogHost } from './DialogHost';
import { keepOverlaysApart } from './keepOverlaysApart';
import { NoticeStack } from './NoticeStack';
import { TopBar } from './TopBar';
import { Workspace } from './Workspace';
import './shell.css';

export function App(): ReactNode {
  useEffect(keepOverlaysApart, []);
  return (
    <Tooltip.Provider delayDuration={500}>
      <PaneBoundary name="top bar" shape="strip">
        <TopBar />
      </PaneBoundary>
      <PaneBoundary name="workspace">
        <Workspace />
      </PaneBoundary>
      <DialogHost />
      <PaneBoundary name="list of notices" shape="overlay">
        <NoticeStack />
      </PaneBoundary>
      <PaneBoundary name="progress bar" shape="overlay">
        <ImportProgressBar />
      </PaneBoundary>
      <PaneBoundary name="drop zone" shape="overlay">
        <FileDropZone />
      </PaneBoundary>
    </Tooltip.Provider>
  );
}
