// The browser's tab, which stands in for the desktop's window.
import type { RequestOf } from '../shared/host';

const askBeforeLeaving = (event: BeforeUnloadEvent): void => event.preventDefault();

export function showDocument({ title, hasChanges }: RequestOf<'showDocument'>): void {
  document.title = title;
  if (hasChanges) window.addEventListener('beforeunload', askBeforeLeaving);
  else window.removeEventListener('beforeunload', askBeforeLeaving);
}

/** Where the browser refuses, the ride still fills the page. */
export function setFullScreen(isFullScreen: boolean): void {
  if (!document.fullscreenEnabled || isFullScreen === (document.fullscreenElement !== null)) return;
  const change = isFullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => undefined);
}

export function watchFullScreen(onLeave: () => void): void {
  document.addEventListener('fullscreenchange', () => document.fullscreenElement === null && onLeave());
}
