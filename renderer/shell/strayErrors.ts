import { messageOf } from '../../shared/core';
import { notify, useNotices } from '../kit/notices';

const TITLE = 'Something went wrong';

function report(error: unknown): void {
  // An error in drawing a frame repeats at every frame.
  if (useNotices.getState().notices.some(({ title }) => title === TITLE)) return;
  notify({ tone: 'error', title: TITLE, lines: [messageOf(error), 'Your design is still open, and can be saved.'] });
}

/** An error in a command or a gesture is outside every pane's boundary, and would otherwise pass in silence. */
export function startReportingStrayErrors(): void {
  // The browser's own warnings, such as about a deferred resize, carry no error object.
  window.addEventListener('error', ({ error }) => error && report(error));
  window.addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
