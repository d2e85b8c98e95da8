import { lazy, type ReactNode, Suspense } from 'react';
import { sectionsOf } from '../../shared/design/edits';
import { quoted } from '../../shared/errors';
import type { Recovery } from '../../shared/protocol';
import { StillDialog, VideoDialog } from '../capture/ExportDialogs';
import { ExportProgress } from '../capture/ExportProgress';
import { CommandPalette } from '../commands/CommandPalette';
import { ShortcutSheet } from '../commands/ShortcutSheet';
import { discardRecovery, recover } from '../document/autosave';
import { currentDesign } from '../document/documentStore';
import { ExportTrackDialog } from '../importing/ExportTrackDialog';
import { ImportDialog } from '../importing/ImportDialog';
import { RecordingDialog } from '../recording/RecordingDialog';
import { ReportDialog } from '../review/ReportDialog';
import { SolveDialog } from '../solving/SolveDialog';
import { Modal } from '../widgets/Modal';
import { PaneBoundary } from '../widgets/PaneBoundary';
import { closeDialog, type OpenDialog, type SaveChoice, showDialog, useDialog } from './dialogs';
import { Welcome } from './Welcome';

const Manual = lazy(() => import('../manual/Manual'));

function UnsavedWork({ answer }: { answer(choice: SaveChoice): void }): ReactNode {
  const choose = (choice: SaveChoice) => (): void => {
    answer(choice);
    closeDialog();
  };
  return (
    <Modal title={`Save the changes to ${quoted(currentDesign().name)}?`} className="question">
      <p className="note">If you don’t, they will be lost.</p>
      <div className="modal-actions">
        <button type="button" className="button primary" onClick={choose('save')}>
          Save
        </button>
        <button type="button" className="button" onClick={choose('cancel')}>
          Cancel
        </button>
        <button type="button" className="button apart" onClick={choose('discard')}>
          Don’t save
        </button>
      </div>
    </Modal>
  );
}

function RecoveredWork({ recoveries }: { recoveries: Recovery[] }): ReactNode {
  const discard = async (recovery: Recovery): Promise<void> => {
    await discardRecovery(recovery);
    const rest = recoveries.filter((other) => other !== recovery);
    showDialog(rest.length > 0 ? { kind: 'recovery', recoveries: rest } : null);
  };
  return (
    <Modal title="Recover unsaved work?" className="question">
      <p className="note">Camelback stopped before this was saved. It is kept until you recover or discard it.</p>
      {recoveries.map((recovery) => (
        <div className="recovery" key={recovery.id}>
          <div className="grow">
            <strong>{recovery.design.name}</strong>
            <p className="note">
              {recovery.file?.name ?? 'Never saved'} · sections: {sectionsOf(recovery.design).length} ·{' '}
              {new Date(recovery.savedAtMs).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
            </p>
          </div>
          <button type="button" className="button primary" onClick={() => recover(recovery)}>
            Recover
          </button>
          <button type="button" className="button" onClick={() => discard(recovery)}>
            Discard
          </button>
        </div>
      ))}
    </Modal>
  );
}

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
      return <RecoveredWork recoveries={dialog.recoveries} />;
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
