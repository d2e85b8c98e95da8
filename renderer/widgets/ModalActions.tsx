import type { ReactNode } from 'react';
import { closeDialog } from '../shell/dialogs';

interface Props {
  label: string;
  isDisabled?: boolean;
  /** With none, the button submits the form that it is in. */
  onConfirm?: () => void;
}

/** A dialog's own action, and Cancel. */
export function ModalActions({ label, isDisabled, onConfirm }: Props): ReactNode {
  return (
    <div className="modal-actions">
      <button
        type={onConfirm ? 'button' : 'submit'}
        className="button primary"
        disabled={isDisabled}
        onClick={onConfirm}
      >
        {label}
      </button>
      <button type="button" className="button" onClick={closeDialog}>
        Cancel
      </button>
    </div>
  );
}
