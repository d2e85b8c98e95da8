import { create } from 'zustand';
import { useSelection } from '../document/selection';
import { setMode } from '../playback/playback';

export type InspectorTab = 'section' | 'train' | 'start' | 'look' | 'site';

export const useInspector = create<{ tab: InspectorTab; wantsRename: boolean }>(() => ({
  tab: 'section',
  wantsRename: false,
}));

export function requestRename(): void {
  setMode('build');
  useInspector.setState({ tab: 'section', wantsRename: true });
}

/** Opens a tab, and puts the focus in the field with that label once it is there. */
export function showSetting(tab: InspectorTab, label: string): void {
  setMode('build');
  useInspector.setState({ tab });
  requestAnimationFrame(() => {
    const fields = [...document.querySelectorAll('[role=tabpanel] .field')];
    const field = fields.find(({ firstElementChild }) => firstElementChild?.textContent === label);
    field?.scrollIntoView({ block: 'center' });
    field?.querySelector<HTMLElement>('input, select, button')?.focus();
  });
}

export function startInspectingSelection(): void {
  useSelection.subscribe(({ ids }, previous) => {
    if (ids !== previous.ids && ids.length > 0) useInspector.setState({ tab: 'section' });
  });
}
