import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useState } from 'react';
import { closeDialog } from '../dialogs';
import { useTyping } from '../input/typing';
import { isFormValid } from './Form';
import { DIALOG_FORM } from './Modal';

interface Props {
  label: string;
  icon?: LucideIcon;
  isDisabled?: boolean;
  /** The dialog is still working out what its fields give. A click waits for that. */
  isBehind?: boolean;
  /** The action is under way. */
  isWorking?: boolean;
  onConfirm(): void;
  children?: ReactNode;
}

/** The field keeps the focus until the click: leaving it sooner could move the buttons from under the pointer. */
const keepFocus = (press: MouseEvent): void => press.preventDefault();

/** A dialog's own action, and Cancel. In a `form`, Enter presses the action. */
export function ModalActions({
  label,
  icon: Icon,
  isDisabled,
  isBehind,
  isWorking,
  onConfirm,
  children,
}: Props): ReactNode {
  const isTyping = useTyping((state) => state.isTyping);
  const [isWanted, setIsWanted] = useState(false);
  // After the render in which the dialog has taken what was typed.
  useEffect(() => {
    if (!isWanted || (isBehind && !isTyping)) return;
    setIsWanted(false);
    if (!isDisabled && !isTyping) onConfirm();
  }, [isWanted, isBehind, isTyping, isDisabled, onConfirm]);
  const confirm = (click: MouseEvent): void => {
    click.preventDefault();
    setIsWanted(isFormValid(DIALOG_FORM));
  };
  return (
    <div className="modal-actions" data-commits-on-click>
      <button
        type="submit"
        className="button primary"
        // What is being typed or worked out may be the fix.
        disabled={isWorking || (isDisabled && !isTyping && !isBehind)}
        onMouseDown={keepFocus}
        onClick={confirm}
      >
        {isWorking || (isWanted && isBehind) ? (
          <LoaderCircle className="spinning" aria-hidden />
        ) : (
          Icon && <Icon aria-hidden />
        )}
        {label}
      </button>
      <button type="button" className="button" onMouseDown={keepFocus} onClick={closeDialog}>
        Cancel
      </button>
      {children}
    </div>
  );
}
