import { AlertDialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { closeDialog, type OpenDialog } from '../../kit/dialogs';
import { useExportProgress } from './exports';
import { timeLeft } from './videoPlan';
import './capture.css';

/** Cancel and Escape give the export up. A stray click beside the dialog does not. */
export function ExportProgress({ subject }: OpenDialog): ReactNode {
  const frames = useExportProgress((state) => state.frames);
  return (
    <AlertDialog.Root open onOpenChange={closeDialog}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="modal-backdrop export-backdrop" />
        <AlertDialog.Content className="modal export-dialog export-progress">
          <AlertDialog.Title className="modal-title">Exporting the {subject}</AlertDialog.Title>
          <progress aria-label="Frames drawn" value={frames?.done ?? 0} max={frames?.count ?? 1} />
          <AlertDialog.Description className="note row">
            <span className="grow">{frames ? `Frame ${frames.done + 1} of ${frames.count}` : 'Preparing…'}</span>
            {frames && timeLeft(frames.done / frames.count, frames.elapsedS)}
          </AlertDialog.Description>
          <div className="modal-actions">
            <AlertDialog.Cancel className="button">Cancel</AlertDialog.Cancel>
          </div>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
