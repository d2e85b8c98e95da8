import { randomId } from '../../../shared/host';
import { notify } from '../../kit/notices';
import { hasChangesIn, useDocument } from '../document/documentStore';
import { host } from '../host';

/** This page's alone, so that it cannot overwrite what another has left behind. */
export const AUTOSAVE_ID = randomId();

/** A held key nudges many times a second. This counts from the first nudge, so that later ones cannot delay it. */
const NUDGE_DELAY_MS = 300;

let timer: ReturnType<typeof setTimeout> | null = null;

/** Returns whether it worked. */
export async function autosave(): Promise<boolean> {
  if (timer) clearTimeout(timer);
  timer = null;
  const state = useDocument.getState();
  const request = { id: AUTOSAVE_ID, design: hasChangesIn(state) ? state.history.document : null, file: state.file };
  const result = await host().request('autosave', request);
  if (!result.ok)
    notify({ tone: 'warning', title: 'Could not autosave', lines: [result.message, 'Save your work by hand.'] });
  return result.ok;
}

/** Each edit is sent to the host at once, so that a crash of the page loses none. */
export function startAutosaving(): void {
  useDocument.subscribe((state, previous) => {
    if (state.history.document === previous.history.document && state.saved === previous.saved) return;
    if (state.history.lastFold && hasChangesIn(state)) timer ??= setTimeout(autosave, NUDGE_DELAY_MS);
    else if (hasChangesIn(state) || hasChangesIn(previous)) void autosave();
  });
}

/** For work that the user has chosen to discard. */
export const clearAutosave = (): Promise<unknown> =>
  host().request('autosave', { id: AUTOSAVE_ID, design: null, file: null });
