import type { ReactNode } from 'react';
import { cancelImport, useImportProgress } from './importProgress';

/** It fades in only after a moment, so that a quick import does not flash. */
export function ImportProgressBar(): ReactNode {
  const { title, progress } = useImportProgress();
  if (title === null || progress === null) return null;
  return (
    <div className="import-progress" role="status">
      <div className="grow">
        <strong>{title}</strong>
        <p className="note">{progress.stage}…</p>
        <progress value={progress.share} aria-label={title} />
      </div>
      <button type="button" className="button" onClick={cancelImport}>
        Cancel
      </button>
    </div>
  );
}
