import type { ReactNode } from 'react';
import { useImportProgress } from '../../state/importProgress';

export function ImportStage(): ReactNode {
  const { title, progress } = useImportProgress();
  return (
    <>
      <p className="note">{progress?.stage ?? 'Reading the file'}…</p>
      <progress value={progress?.share ?? 0} aria-label={title ?? 'Importing'} />
    </>
  );
}
