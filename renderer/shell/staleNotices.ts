import { useDocument } from '../document/documentStore';
import { useDialog } from './dialogs';
import { dismissNotices } from './notices';

/** News of an edit is out of date at the next one, and nothing but an error is left lying over a new dialog. */
export function startDismissingStaleNotices(): void {
  useDocument.subscribe(({ history }, previous) => {
    if (history.present !== previous.history.present) dismissNotices(({ tone }) => tone === 'info');
  });
  useDialog.subscribe(({ dialog }, previous) => {
    if (dialog && !previous.dialog) dismissNotices(({ tone }) => tone !== 'error');
  });
}
