import { messageOf } from '../../shared/core';
import { notify, useNotices } from '../kit/notices';

const TITLE = 'Something went wrong';

function report(error: unknown): void {
  // One in the drawing of a frame comes again at every frame.
  if (useNotices.getState().notices.some(({ title }) => title === TITLE)) return;
  notify({ tone: 'error', title: TITLE, lines: [messageOf(error), 'Your design is still open, and can be saved.'] });
}

/** An error in a command or a gesture is outside every pane's boundary, and would otherwise pass in silence. */
export function startReportingStrayErrors(): void {
  // The browser's own remarks, such as on a resize that it put off, come with no error.
  window.addEventListener('error', ({ error }) => error && report(error));
  window.addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
