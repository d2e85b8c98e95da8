import { create } from 'zustand';

export type SaveChoice = 'save' | 'discard' | 'cancel';
export type ChangedFileChoice = 'keepBoth' | 'replace' | 'cancel';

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
        | 'replace'
        | 'importTrack'
        | 'exportTrack'
        | 'recording'
        | 'recovery';
    }
  | { kind: 'exporting'; subject: 'still' | 'video'; cancelling: AbortController }
  | { kind: 'unsaved'; answer(choice: SaveChoice): void }
  | { kind: 'changedFile'; name: string; answer(choice: ChangedFileChoice): void };

/** One dialog is open at a time. */
export const useDialog = create<{ dialog: OpenDialog | null }>(() => ({ dialog: null }));

export function showDialog(dialog: OpenDialog | null): void {
  const replaced = useDialog.getState().dialog;
  useDialog.setState({ dialog });
  if (replaced && 'answer' in replaced) replaced.answer('cancel');
  if (replaced?.kind === 'exporting') replaced.cancelling.abort();
}

export const closeDialog = (): void => showDialog(null);

export function askAboutUnsavedWork(): Promise<SaveChoice> {
  return new Promise((answer) => showDialog({ kind: 'unsaved', answer }));
}

export function askAboutChangedFile(name: string): Promise<ChangedFileChoice> {
  return new Promise((answer) => showDialog({ kind: 'changedFile', name, answer }));
}
