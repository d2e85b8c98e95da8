import { type ReactNode, Suspense } from 'react';
import { type OpenDialog, useDialog } from '../kit/dialogs';
import { Modal } from '../kit/widgets/Modal';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { dialogOf } from '../view/registry/features';

function ChosenDialog(dialog: OpenDialog): ReactNode {
  const Dialog = dialogOf(dialog.kind);
  return (
    <Suspense>
      <Dialog {...dialog} />
    </Suspense>
  );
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
      <ChosenDialog {...dialog} />
    </PaneBoundary>
  );
}
