// A page that is reloaded, by the user or after a crash, carries on where the one before it stopped.
import { z } from 'zod';
import type { Design } from '../../../shared/design';
import type { DesignFile } from '../../../shared/host';
import { designFile } from '../../../shared/host';
import { notify } from '../../kit/notices';
import { sessionValue } from '../../kit/sessionValue';
import { hasChangesIn, useDocument } from '../../state/document/documentStore';
import { AUTOSAVE_ID } from '../../state/files/autosave';
import { open, replaceDesign } from '../../state/files/fileActions';
import { recover, type UnsavedWork } from '../../state/files/recovery';
import { host } from '../../state/host';

/**
 * Work that crashes this many pages in a row, each soon after its start, may be the cause. It is offered, not opened.
 */
const MAX_CRASHES = 3;
const SOON_MS = 90_000;

const bookmarkSchema = z.object({
  startedAtMs: z.number(),
  /** False until the page unloads normally, and so still false after a crash. */
  hasLeft: z.boolean(),
  /** How many pages in a row crashed before that one. */
  crashes: z.int(),
  /** The page's own, and then those of earlier pages whose work it has not yet restored. */
  autosaveIds: z.array(z.string()),
  file: designFile.nullable(),
  hasChanges: z.boolean(),
  /** A copy of the design, for when no autosave has it: one with no changes, or one whose last edit came just now. */
  design: z.unknown(),
});
type Bookmark = z.infer<typeof bookmarkSchema>;

const stored = sessionValue('bookmark', bookmarkSchema);

/** Keeps the bookmark in step with the document, and returns the way to change it. */
function startBookmarking(first: Bookmark): (changes: Partial<Bookmark>) => void {
  let bookmark = first;
  let hasDocument = false;
  const update = (changes: Partial<Bookmark>): void => {
    bookmark = { ...bookmark, ...changes };
    if (!stored.write(bookmark)) stored.write({ ...bookmark, design: null });
  };

  useDocument.subscribe((state, previous) => {
    if (state.history === previous.history && state.saved === previous.saved) return;
    const { file, history } = state;
    const hasChanges = hasChangesIn(state);
    hasDocument = true;
    update({ hasLeft: false, file, hasChanges, design: hasChanges ? null : history.document });
    if (file?.token !== previous.file?.token) void host().request('holdFile', file);
  });
  // A page that is unloading has no time to wait for an autosave.
  window.addEventListener('pagehide', () =>
    update({ hasLeft: true, ...(hasDocument && { design: useDocument.getState().history.document }) }),
  );
  update({});
  return update;
}

async function copyIn({ design }: Bookmark): Promise<Design | null> {
  const result = design ? await host().request('openBundled', { text: JSON.stringify(design) }) : null;
  return result?.ok ? result.value : null;
}

async function unsavedWorkIn(last: Bookmark): Promise<UnsavedWork | null> {
  const design = await copyIn(last);
  if (design) return { design, file: last.file };
  for (const id of last.autosaveIds) {
    const result = await host().request('readAutosave', { id });
    if (result.ok && result.value?.design) return result.value;
  }
  return null;
}

/** The copy stands in for a file that was downloaded, or that the browser will not show again without a click. */
async function reopenSaved(last: Bookmark, file: DesignFile): Promise<boolean> {
  const result = await host().request('open', { token: file.token });
  if (result.ok && result.value?.isImported === false) return replaceDesign(result.value.design, result.value.file);
  const design = last.hasChanges ? null : await copyIn(last);
  return design ? replaceDesign(design, file) : open(file);
}

/** Returns whether any of the user's work was restored. An unedited example is reopened, but does not count. */
async function restoreWork(last: Bookmark): Promise<boolean> {
  const { file, hasChanges, autosaveIds } = last;
  await host().request('holdFile', file);
  const unsaved = hasChanges ? await unsavedWorkIn(last) : null;
  const isBack = unsaved ? await recover(unsaved, autosaveIds) : file !== null && (await reopenSaved(last, file));
  if (hasChanges && !unsaved) {
    notify({ tone: 'warning', title: 'The window was reloaded, and its unsaved changes could not be brought back' });
  } else if (isBack) {
    notify({
      tone: 'info',
      title: 'The window was reloaded, and your work is back',
      lines: [`${unsaved ? 'Your changes are still unsaved.' : 'Nothing was unsaved.'} Undo starts afresh from here.`],
    });
  } else if (!file && !hasChanges) {
    const example = await copyIn(last);
    if (example) await replaceDesign(example);
  }
  return isBack;
}

/** Opens what this window's last page had open, and keeps a bookmark for its next. */
export async function resumeWork(): Promise<'resumed' | 'fresh' | 'crashing'> {
  const last = stored.read();
  const startedAtMs = Date.now();
  const crashes = last && !last.hasLeft && startedAtMs - last.startedAtMs < SOON_MS ? last.crashes + 1 : 0;
  const update = startBookmarking({
    ...(last ?? { file: null, hasChanges: false, design: null }),
    startedAtMs,
    hasLeft: false,
    crashes,
    autosaveIds: [AUTOSAVE_ID, ...(last?.hasChanges ? last.autosaveIds : [])],
  });
  const isCrashing = crashes >= MAX_CRASHES;
  const isBack = last !== null && !isCrashing && (await restoreWork(last));
  // A duplicated tab begins with the bookmark of its original, whose autosave it must not go on taking for its own.
  update({ autosaveIds: [AUTOSAVE_ID] });
  return isBack ? 'resumed' : isCrashing ? 'crashing' : 'fresh';
}
