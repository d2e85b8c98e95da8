import { useDialog } from '../kit/dialogs';
import { dismissNotices, type Notice } from '../kit/notices';
import { useDocument } from '../state/document/documentStore';
import { usePlayback } from '../state/playback/playback';

const isComplaint = ({ tone }: Notice): boolean => tone === 'warning' || tone === 'error';

/**
 * An `info` notice goes at the next edit or save, and a warning or an error at the next edit or change of mode.
 * Opening a dialog dismisses all but errors.
 */
export function startDismissingStaleNotices(): void {
  useDocument.subscribe(({ history, saved, serial }, previous) => {
    const isEdited = history.present !== previous.history.present;
    if (isEdited || saved !== previous.saved) dismissNotices(({ tone }) => tone === 'info');
    // Opening a design keeps errors, since it may be the fallback for a file that failed to open.
    if (isEdited && serial === previous.serial) dismissNotices(isComplaint);
  });
  usePlayback.subscribe(({ mode }, previous) => mode !== previous.mode && dismissNotices(isComplaint));
  useDialog.subscribe(({ dialog }, previous) => {
    if (dialog && !previous.dialog) dismissNotices(({ tone }) => tone !== 'error');
  });
}
