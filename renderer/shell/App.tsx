import { Tooltip } from 'radix-ui';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { declared } from '../view/registry/features';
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
      {declared('windowOverlays')
        .flatMap(Object.entries<ComponentType>)
        .map(([name, Overlay]) => (
          <PaneBoundary key={name} name={name} shape="overlay">
            <Overlay />
          </PaneBoundary>
        ))}
    </Tooltip.Provider>
  );
}
