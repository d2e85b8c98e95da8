import { lazy, type ReactNode, Suspense } from 'react';
import { StillDialog, VideoDialog } from '../capture/ExportDialogs';
import { ExportProgress } from '../capture/ExportProgress';
import { CommandPalette } from '../commands/CommandPalette';
import { ShortcutSheet } from '../commands/ShortcutSheet';
import { ExportTrackDialog } from '../importing/ExportTrackDialog';
import { ImportDialog } from '../importing/ImportDialog';
import { RecordingDialog } from '../recording/RecordingDialog';
import { ReportDialog } from '../review/ReportDialog';
import { ReplaceDialog } from '../sections/ReplaceDialog';
import { SolveDialog } from '../solving/SolveDialog';
import { Modal } from '../widgets/Modal';
import { PaneBoundary } from '../widgets/PaneBoundary';
import { type OpenDialog, useDialog } from './dialogs';
import { ChangedFile, RecoveredWork, UnsavedWork } from './fileQuestions';
import { Welcome } from './Welcome';

const Manual = lazy(() => import('../manual/Manual'));

function ChosenDialog({ dialog }: { dialog: OpenDialog }): ReactNode {
  switch (dialog.kind) {
    case 'welcome':
      return <Welcome />;
    case 'commands':
      return <CommandPalette />;
    case 'shortcuts':
      return <ShortcutSheet />;
    case 'manual':
      return (
        <Suspense>
          <Manual />
        </Suspense>
      );
    case 'still':
      return <StillDialog />;
    case 'video':
      return <VideoDialog />;
    case 'report':
      return <ReportDialog />;
    case 'replace':
      return <ReplaceDialog />;
    case 'solve':
      return <SolveDialog />;
    case 'importTrack':
      return <ImportDialog />;
    case 'exportTrack':
      return <ExportTrackDialog />;
    case 'recording':
      return <RecordingDialog />;
    case 'exporting':
      return <ExportProgress subject={dialog.subject} />;
    case 'unsaved':
      return <UnsavedWork answer={dialog.answer} />;
    case 'recovery':
      return <RecoveredWork />;
    case 'changedFile':
      return <ChangedFile name={dialog.name} answer={dialog.answer} />;
  }
}

const inDialog = (failure: ReactNode): ReactNode => (
  <Modal title="Error" className="question" hasHiddenTitle>
    {failure}
  </Modal>
);

/** A dialog that fails can still be closed, and leaves the next one working. */
export function DialogHost(): ReactNode {
  const dialog = useDialog((state) => state.dialog);
  if (!dialog) return null;
  return (
    <PaneBoundary key={dialog.kind} name="dialog" frame={inDialog}>
      <ChosenDialog dialog={dialog} />
    </PaneBoundary>
  );
}
