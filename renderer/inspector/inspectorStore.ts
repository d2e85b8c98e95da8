import { create } from 'zustand';
import { useSelection } from '../editing/selection';
import { setMode } from '../ride/playback';

export type InspectorTab = 'section' | 'train' | 'start' | 'look' | 'site';

export const useInspector = create<{ tab: InspectorTab; wantsRename: boolean }>(() => ({
  tab: 'section',
  wantsRename: false,
}));

export function requestRename(): void {
  setMode('build');
  useInspector.setState({ tab: 'section', wantsRename: true });
}

export function startInspectingSelection(): void {
  useSelection.subscribe(({ ids }, previous) => {
    if (ids !== previous.ids && ids.length > 0) useInspector.setState({ tab: 'section' });
  });
}
