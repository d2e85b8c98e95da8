import type { ReactNode } from 'react';
import { useDialog } from '../../kit/dialogs';
import { cancelImport, useImportProgress } from '../../state/importProgress';

export function ImportStage(): ReactNode {
  const { title, progress } = useImportProgress();
  return (
    <>
      <p className="note">{progress?.stage ?? 'Reading the file'}…</p>
      <progress value={progress?.share ?? 0} aria-label={title ?? 'Importing'} />
    </>
  );
}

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
