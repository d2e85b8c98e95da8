import type { ReactNode } from 'react';
import { useDialog } from '../../kit/dialogs';
import { cancelImport, useImportProgress } from '../../state/importProgress';
import { ImportStage } from '../../view/controls/ImportStage';
import './files.css';

/** It fades in only after a moment, so that a quick import does not flash. The import dialog has its own. */
export function ImportProgressBar(): ReactNode {
  const { title, progress } = useImportProgress();
  const isInDialog = useDialog(({ dialog }) => dialog?.kind === 'importTrack');
  if (title === null || progress === null || isInDialog) return null;
  return (
    <div className="import-progress" role="status">
      <div className="grow">
        <strong>{title}</strong>
        <ImportStage />
      </div>
      <button type="button" className="button" onClick={cancelImport}>
        Cancel
      </button>
    </div>
  );
}
