// Keeps the window's title and theme in step with the document and the preferences.
import { printable } from '../../shared/core';
import { hasChangesIn, useDocument } from '../state/document/documentStore';
import { host } from '../state/host';
import { usePreferences } from '../state/preferences';

export function startShowingTitle(): void {
  let shownTitle = '';
  useDocument.subscribe((state) => {
    const hasChanges = hasChangesIn(state);
    const title = `${hasChanges ? '• ' : ''}${printable(state.file?.name ?? state.history.present.name)} – Camelback`;
    if (title !== shownTitle) void host().request('showDocument', { title, hasChanges });
    shownTitle = title;
  });
}

export function startShowingTheme(): void {
  const show = (): void => {
    const { theme } = usePreferences.getState();
    document.documentElement.style.colorScheme = theme === 'system' ? 'light dark' : theme;
    void host().request('setTheme', theme);
  };
  usePreferences.subscribe((state, previous) => state.theme !== previous.theme && show());
  show();
}
