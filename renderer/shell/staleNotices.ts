import { useDialog } from '../kit/dialogs';
import { dismissNotices, type Notice } from '../kit/notices';
import { useDocument } from '../state/document/documentStore';
import { usePlayback } from '../state/playback/playback';

const isComplaint = ({ tone }: Notice): boolean => tone === 'warning' || tone === 'error';

/**
 * News of an edit is out of date at the next edit or save, and a complaint at the next edit or change of mode.
 * Nothing but an error is left lying over a new dialog.
 */
export function startDismissingStaleNotices(): void {
  useDocument.subscribe(({ history, saved, serial }, previous) => {
    const isEdited = history.present !== previous.history.present;
    if (isEdited || saved !== previous.saved) dismissNotices(({ tone }) => tone === 'info');
    // A design that is opened may be standing in for a file that could not be.
    if (isEdited && serial === previous.serial) dismissNotices(isComplaint);
  });
  usePlayback.subscribe(({ mode }, previous) => mode !== previous.mode && dismissNotices(isComplaint));
  useDialog.subscribe(({ dialog }, previous) => {
    if (dialog && !previous.dialog) dismissNotices(({ tone }) => tone !== 'error');
  });
}
