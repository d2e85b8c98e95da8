import { lazy, type ReactNode, Suspense } from 'react';
import { StillDialog, VideoDialog } from '../features/capture/ExportDialogs';
import { ExportProgress } from '../features/capture/ExportProgress';
import { ChangedFile, RecoveredWork, UnsavedWork } from '../features/files/fileQuestions';
import { Welcome } from '../features/help/Welcome';
import { ExportTrackDialog } from '../features/importing/ExportTrackDialog';
import { ImportDialog } from '../features/importing/ImportDialog';
import { ReplaceDialog } from '../features/palette/ReplaceDialog';
import { RecordingDialog } from '../features/recording/RecordingDialog';
import { ReportDialog } from '../features/review/ReportDialog';
import { SolveDialog } from '../features/solving/SolveDialog';
import { type OpenDialog, useDialog } from '../kit/dialogs';
import { Modal } from '../kit/widgets/Modal';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { CommandPalette } from './commands/CommandPalette';
import { ShortcutSheet } from './commands/ShortcutSheet';

const Manual = lazy(() => import('../features/help/Manual'));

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
