import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { PaneBoundary } from '../widgets/PaneBoundary';
import { DialogHost } from './DialogHost';
import { FileDropZone } from './FileDropZone';
import { ImportProgressBar } from './ImportProgressBar';
import { NoticeStack } from './NoticeStack';
import { TopBar } from './TopBar';
import { Workspace } from './Workspace';
import './shell.css';

export function App(): ReactNode {
  return (
    <Tooltip.Provider delayDuration={500}>
      <TopBar />
      <Workspace />
      <PaneBoundary name="dialog">
        <DialogHost />
      </PaneBoundary>
      <NoticeStack />
      <ImportProgressBar />
      <FileDropZone />
    </Tooltip.Provider>
  );
}
