import { create } from 'zustand';

/** The component of the dialog gets these as its props. */
export interface OpenDialog {
  /** The name that a feature declares it under. */
  kind: string;
  /** What it is about, for its title. */
  subject?: string;
  /** Takes the user's choice. It is called with 'cancel' when the dialog is closed or replaced. */
  answer?(choice: string): void;
}

/** One dialog is open at a time. */
export const useDialog = create<{ dialog: OpenDialog | null }>(() => ({ dialog: null }));

export function showDialog(dialog: OpenDialog | null): void {
  const replaced = useDialog.getState().dialog;
  useDialog.setState({ dialog });
  replaced?.answer?.('cancel');
}

export const closeDialog = (): void => showDialog(null);

/** Shows a dialog, and resolves to its first answer. */
export function askUser<Choice extends string>(question: Omit<OpenDialog, 'answer'>): Promise<Choice | 'cancel'> {
  return new Promise((resolve) => showDialog({ ...question, answer: (choice) => resolve(choice as Choice) }));
}
