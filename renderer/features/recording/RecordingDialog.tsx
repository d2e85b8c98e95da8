import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { SOURCE_NAMES } from '../../../shared/studies';
import { Modal } from '../../kit/widgets/Modal';
import { ModalActions } from '../../kit/widgets/ModalActions';
import { useRecording } from '../../state/results/recordingStore';
import { ColumnFields, TableSample } from './ColumnFields';
import { Notes } from './Notes';
import { AxisFields, TrimFields } from './RiderFields';
import { acceptRecording } from './recordingActions';
import { useSetUpDraft } from './setUpDraft';
import { TrimPreview } from './TrimPreview';
import './recordingDialog.css';

export function RecordingDialog(): ReactNode {
  const draft = useSetUpDraft((state) => state.draft);
  const openFile = useRecording((state) => state.opened?.setUp.file);
  if (!draft) return null;
  const { setUp, reading, readWith, isOverDesign } = draft;
  const isCurrent = setUp === readWith;
  const accept = (): void => {
    if (reading.view) acceptRecording({ setUp, reading }, isOverDesign);
  };
  return (
    <Modal title={`Set up ${setUp.file.name}`} className="recording-dialog">
      <p className="note">
        {reading.source === 'table'
          ? 'This table is from no app that Camelback knows. Check its columns, and that the curves look like the ride.'
          : `Recognised: ${SOURCE_NAMES[reading.source]}.`}
      </p>
      <div className="set-up">
        <div className="set-up-fields">
          <ColumnFields {...draft} />
          <AxisFields {...draft} />
          <TrimFields {...draft} />
        </div>
        <div className="set-up-preview" aria-busy={!isCurrent}>
          <TableSample table={reading.table} />
          {reading.view ? (
            <>
              <TrimPreview view={reading.view} trim={setUp.options.trim} />
              <div className="scrolling">
                <Notes view={reading.view} />
              </div>
            </>
          ) : (
            <div className="empty-state" role="alert">
              <CircleAlert className="error" aria-hidden />
              <p className="set-up-problem">{reading.problem}.</p>
            </div>
          )}
        </div>
      </div>
      <ModalActions
        label={openFile === setUp.file ? 'Apply' : 'Open'}
        isDisabled={!reading.view}
        isBehind={!isCurrent}
        onConfirm={accept}
      />
    </Modal>
  );
}
