import { useDocument } from '../document/documentStore';
import { useDialog } from './dialogs';
import { dismissNotices } from './notices';

/** News of an edit is out of date at the next edit or save, and nothing but an error is left lying over a new dialog. */
export function startDismissingStaleNotices(): void {
  useDocument.subscribe(({ history, saved }, previous) => {
    if (history.present !== previous.history.present || saved !== previous.saved)
      dismissNotices(({ tone }) => tone === 'info');
  });
  useDialog.subscribe(({ dialog }, previous) => {
    if (dialog && !previous.dialog) dismissNotices(({ tone }) => tone !== 'error');
  });
}
