// Unsaved work that other pages left behind. It is kept until it is recovered or discarded.
import { create } from 'zustand';
import type { Design } from '../../../shared/design';
import type { DesignFile, Recovery } from '../../../shared/host';
import { showDialog } from '../../kit/dialogs';
import { whileBusy } from '../../kit/notices';
import { askHostOrNotify } from '../host';
import { AUTOSAVE_ID, autosave } from './autosave';
import { replaceDesign } from './fileActions';

export interface UnsavedWork {
  design: Design;
  file: DesignFile | null;
}

/** Newest first. */
export const useRecoveries = create<{ recoveries: Recovery[] }>(() => ({ recoveries: [] }));

/** Returns whether there are any. */
export async function findRecoveries(): Promise<boolean> {
  const recoveries =
    (await askHostOrNotify('recoveries', { ownId: AUTOSAVE_ID }, 'Could not look for unsaved work')) ?? [];
  useRecoveries.setState({ recoveries });
  return recoveries.length > 0;
}

export async function offerRecoveries(): Promise<void> {
  await whileBusy('Looking for unsaved work…', findRecoveries());
  showDialog({ kind: 'recovery' });
}

export async function discardRecovery(id: string): Promise<void> {
  await askHostOrNotify('discardRecovery', { id }, 'Could not discard the autosave');
  useRecoveries.setState(({ recoveries }) => ({ recoveries: recoveries.filter((other) => other.id !== id) }));
}

/** Returns whether the work is open. Its old autosaves are deleted only once it has a new one. */
export async function recover({ design, file }: UnsavedWork, oldIds: readonly string[]): Promise<boolean> {
  if (!(await replaceDesign(design, file, true))) return false;
  if (await autosave()) for (const id of oldIds) await discardRecovery(id);
  return true;
}
