// The dialogs that ask before work could be lost.

import type { ReactNode } from 'react';
import { quoted } from '../../../shared/core';
import { sectionsOf } from '../../../shared/design';
import type { Recovery } from '../../../shared/host';
import { closeDialog, type OpenDialog } from '../../kit/dialogs';
import { Modal } from '../../kit/widgets/Modal';
import { currentDesign } from '../../state/document/documentStore';
import type { SaveChoice } from '../../state/files/fileActions';
import { discardRecovery, recover, useRecoveries } from '../../state/files/recovery';
import type { ChangedFileChoice } from '../../state/files/saving';
import './files.css';

interface AnswersProps<Choice> {
  answer: OpenDialog['answer'];
  safe: [choice: Choice, label: string];
  /** The choice that loses work. Its button stands apart. */
  lossy: [choice: Choice, label: string];
}

function Answers<Choice extends string>({ answer, safe, lossy }: AnswersProps<Choice>): ReactNode {
  const button = ([choice, label]: [Choice | 'cancel', string], className: string): ReactNode => (
    <button
      type="button"
      className={className}
      onClick={() => {
        answer?.(choice);
        closeDialog();
      }}
    >
      {label}
    </button>
  );
  return (
    <div className="modal-actions">
      {button(safe, 'button primary')}
      {button(['cancel', 'Cancel'], 'button')}
      {button(lossy, 'button apart')}
    </div>
  );
}

export function UnsavedWorkDialog({ answer }: OpenDialog): ReactNode {
  return (
    <Modal title={`Save the changes to ${quoted(currentDesign().name)}?`} className="question">
      <p className="note">If you don’t, they will be lost.</p>
      <Answers<SaveChoice> answer={answer} safe={['save', 'Save']} lossy={['discard', 'Don’t save']} />
    </Modal>
  );
}

export function ChangedFileDialog({ subject = '', answer }: OpenDialog): ReactNode {
  return (
    <Modal title={`${quoted(subject)} has changed`} className="question">
      <p className="note">
        Another window or program has saved it since this design was read from it. Keep both saves your design under a
        new name. Replace loses what is in the file now.
      </p>
      <Answers<ChangedFileChoice> answer={answer} safe={['keepBoth', 'Keep both…']} lossy={['replace', 'Replace']} />
    </Modal>
  );
}

async function discard({ id }: Recovery): Promise<void> {
  await discardRecovery(id);
  if (useRecoveries.getState().recoveries.length === 0) closeDialog();
}

function RecoveryRow({ recovery }: { recovery: Recovery }): ReactNode {
  const { id, design, file, savedAtMs } = recovery;
  const facts = [
    file?.name ?? 'Never saved',
    design && `sections: ${sectionsOf(design).length}`,
    new Date(savedAtMs).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  return (
    <div className="recovery">
      <div className="grow">
        <strong>{design?.name ?? 'This autosave will not open'}</strong>
        <p className="note">{facts.filter(Boolean).join(' · ')}</p>
        {!recovery.design && <p className="note">{recovery.problem}.</p>}
      </div>
      {design && (
        <button type="button" className="button primary" onClick={() => recover({ design, file }, [id])}>
          Recover
        </button>
      )}
      <button type="button" className="button" onClick={() => discard(recovery)}>
        Discard
      </button>
    </div>
  );
}

export function RecoveryDialog(): ReactNode {
  const recoveries = useRecoveries((state) => state.recoveries);
  const isEmpty = recoveries.length === 0;
  return (
    <Modal title={isEmpty ? 'There is no unsaved work to recover' : 'Recover unsaved work?'} className="question">
      <p className="note">
        {isEmpty
          ? 'If Camelback stops before your changes are saved, they are listed here.'
          : 'Camelback stopped before this was saved. It stays in File > Recover Unsaved Work until you recover or discard it.'}
      </p>
      {recoveries.map((recovery) => (
        <RecoveryRow key={recovery.id} recovery={recovery} />
      ))}
      <div className="modal-actions">
        {/* biome-ignore lint/a11y/noAutofocus: the first button would otherwise be Discard, and Enter would press it */}
        <button type="button" className="button" autoFocus={!recoveries[0]?.design} onClick={closeDialog}>
          {isEmpty ? 'OK' : 'Not now'}
        </button>
      </div>
    </Modal>
  );
}
