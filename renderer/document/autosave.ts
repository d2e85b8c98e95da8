import type { Recovery } from '../../shared/protocol';
import { ask, host } from '../host';
import { notify } from '../shell/notices';
import { hasChangesIn, useDocument } from './documentStore';
import { replaceDesign } from './fileActions';

/** A held key nudges many times a second. This counts from the first nudge, so that more cannot put it off. */
const NUDGE_DELAY_MS = 300;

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

/** Each edit leaves the page as it is made, so that a crash of the page loses none. */
export function startAutosaving(): void {
  useDocument.subscribe((state, previous) => {
    if (state.history === previous.history && state.saved === previous.saved) return;
    if (state.history.lastFold && hasChangesIn(state)) timer ??= setTimeout(autosave, NUDGE_DELAY_MS);
    else if (hasChangesIn(state) || hasChangesIn(previous)) void autosave();
  });
}

export const discardRecovery = ({ id }: Recovery): Promise<null> =>
  ask('discardRecovery', { id }, 'Could not discard the autosave');

/** Returns whether the work is open. The old autosave goes only once the work has a new one. */
export async function recover(recovery: Recovery): Promise<boolean> {
  if (!(await replaceDesign(recovery.design, recovery.file, true))) return false;
  if (await autosave()) await discardRecovery(recovery);
  return true;
}
