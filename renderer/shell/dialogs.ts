import { create } from 'zustand';
import type { Recovery } from '../../shared/protocol';

export type SaveChoice = 'save' | 'discard' | 'cancel';

export type OpenDialog =
  | {
      kind:
        | 'welcome'
        | 'commands'
        | 'shortcuts'
        | 'manual'
        | 'still'
        | 'video'
        | 'report'
        | 'solve'
        | 'importTrack'
        | 'exportTrack'
        | 'recording';
    }
  | { kind: 'exporting'; subject: 'still' | 'video'; cancelling: AbortController }
  | { kind: 'unsaved'; answer(choice: SaveChoice): void }
  | { kind: 'recovery'; recoveries: Recovery[] };

/** One dialog is open at a time. */
export const useDialog = create<{ dialog: OpenDialog | null }>(() => ({ dialog: null }));

export function showDialog(dialog: OpenDialog | null): void {
  const replaced = useDialog.getState().dialog;
  useDialog.setState({ dialog });
  if (replaced?.kind === 'unsaved') replaced.answer('cancel');
  if (replaced?.kind === 'exporting') replaced.cancelling.abort();
}

export const closeDialog = (): void => showDialog(null);

export function askAboutUnsavedWork(): Promise<SaveChoice> {
  return new Promise((answer) => showDialog({ kind: 'unsaved', answer }));
}
