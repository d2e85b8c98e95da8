import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { closeDialog } from '../dialogs';
import { Form } from './Form';

export const DIALOG_FORM = 'dialog';

interface Props {
  title: string;
  className?: string;
  hasHiddenTitle?: boolean;
  children: ReactNode;
}

/** Notices lie over dialogs, and dismissing one is not a click outside. */
function ignoreNotices(event: Event): void {
  if (event.target instanceof Element && event.target.closest('.notices')) event.preventDefault();
}

/** Escape first puts back what was typed. */
function leaveEscapeToField(event: Event): void {
  if (event.target instanceof Element && event.target.matches('[data-is-typing=true], [aria-invalid=true]'))
    event.preventDefault();
}

export function Modal({ title, className = '', hasHiddenTitle, children }: Props): ReactNode {
  return (
    <Dialog.Root open onOpenChange={closeDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-backdrop" />
        <Dialog.Content
          className={`modal ${className}`}
          aria-describedby={undefined}
          onInteractOutside={ignoreNotices}
          onEscapeKeyDown={leaveEscapeToField}
        >
          <Dialog.Title className={hasHiddenTitle ? 'visually-hidden' : 'modal-title'}>{title}</Dialog.Title>
          <Form name={DIALOG_FORM}>{children}</Form>
          <Dialog.Close className="icon-button modal-close" aria-label="Close">
            <X aria-hidden />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
