import type { Recovery } from '../../shared/protocol';
import { ask, host } from '../host';
import { notify } from '../shell/notices';
import { hasChangesIn, useDocument } from './documentStore';
import { replaceDesign } from './fileActions';

/** Counted from the first unsaved edit, not the last, so that steady editing cannot put it off. */
const AUTOSAVE_DELAY_MS = 1000;

let timer: ReturnType<typeof setTimeout> | null = null;

async function autosave(): Promise<boolean> {
  if (timer) clearTimeout(timer);
  timer = null;
  const state = useDocument.getState();
  const request = { design: hasChangesIn(state) ? state.history.present : null, token: state.file?.token ?? null };
  const result = await host().request('autosave', request);
  if (!result.ok)
    notify({ tone: 'warning', title: 'Could not autosave', lines: [result.message, 'Save your work by hand.'] });
  return result.ok;
}

export function startAutosaving(): void {
  useDocument.subscribe((state, previous) => {
    if (state.history === previous.history && state.saved === previous.saved) return;
    if (hasChangesIn(state)) timer ??= setTimeout(autosave, AUTOSAVE_DELAY_MS);
    else if (hasChangesIn(previous)) void autosave();
  });
}

export const discardRecovery = ({ id }: Recovery): Promise<null> =>
  ask('discardRecovery', { id }, 'Could not discard the autosave');

/** The old autosave goes only once the work has a new one. */
export async function recover(recovery: Recovery): Promise<void> {
  if ((await replaceDesign(recovery.design, recovery.file, true)) && (await autosave()))
    await discardRecovery(recovery);
}
