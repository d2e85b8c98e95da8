// New, Open and Close. Nothing replaces unsaved work without asking.

import { createDesign, type Design } from '../../../shared/design';
import type { DesignFile, FileRef } from '../../../shared/host';
import { askUser, closeDialog } from '../../kit/dialogs';
import { dismissNotices, notify, whileBusy } from '../../kit/notices';
import { hasChangesIn, loadDesign, settleGesture, UNTITLED, useDocument } from '../document/documentStore';
import { askHostOrNotify, host } from '../host';
import { clearAutosave } from './autosave';
import { readBundled } from './bundled';
import { type Destination, fileOpeners } from './fileOpeners';
import { refreshRecentFiles } from './recentFiles';
import { save } from './saving';

export type SaveChoice = 'save' | 'discard';

const OPEN_FAILED = 'Could not open the file';

async function mayLeaveDesign(): Promise<boolean> {
  settleGesture();
  if (!hasChangesIn(useDocument.getState())) return true;
  const choice = await askUser<SaveChoice>({ kind: 'unsaved' });
  return choice === 'discard' || (choice === 'save' && (await save()));
}

function showDesign(design: Design, file: DesignFile | null, isUnsaved = false): void {
  closeDialog();
  dismissNotices(() => true);
  loadDesign(design, file, isUnsaved);
}

/** Returns whether the user let it replace the open design. */
export async function replaceDesign(
  design: Design,
  file: DesignFile | null = null,
  isUnsaved = false,
): Promise<boolean> {
  if (!(await mayLeaveDesign())) return false;
  showDesign(design, file, isUnsaved);
  return true;
}

export async function openExample(stem: string): Promise<void> {
  const design = await readBundled(stem);
  if (design) await replaceDesign(design);
}

export const newDesign = (): Promise<boolean> => replaceDesign(createDesign(UNTITLED));

/** Unsaved work is discarded only once the new file has been read. */
async function openDesign(file: FileRef): Promise<boolean> {
  if (!(await mayLeaveDesign())) return false;
  const opened = await whileBusy('Opening…', askHostOrNotify('open', { token: file.token }, OPEN_FAILED));
  if (!opened) return false;
  showDesign(opened.design, opened.isImported ? null : opened.file, opened.isImported);
  await refreshRecentFiles();
  return true;
}

/** Opens a file according to its content. Returns whether it was opened. */
async function route(
  given: FileRef | null,
  wanted: 'any' | 'track' | 'coaster' | 'recording',
  destination: Destination,
  isOverDesign = false,
): Promise<boolean> {
  const found = await whileBusy(
    'Opening…',
    askHostOrNotify('identifyFile', { token: given?.token ?? null, wanted }, OPEN_FAILED),
  );
  if (!found) return false;
  const { file, kind } = found;
  dismissNotices(({ title }) => title === OPEN_FAILED);
  if (kind === 'recording') await fileOpeners.recording?.(file, isOverDesign);
  else if (kind === 'model') await fileOpeners.model?.(file);
  else if (kind === 'design' && destination === 'coaster') await fileOpeners.coasters?.(file);
  else if (kind === 'design' && destination === 'insert') {
    notify({
      tone: 'info',
      title: `${file.name} is a design`,
      lines: ['Open it, copy its sections, and paste them into this one.'],
      action: { label: 'Insert as a coaster', run: () => fileOpeners.coasters?.(file) },
    });
  } else if (kind === 'design') return openDesign(file);
  // Reading a file of no known kind fails, and says what was expected.
  else if (kind === null) return (await askHostOrNotify('open', { token: file.token }, OPEN_FAILED)) !== null;
  else fileOpeners.track?.(file, kind, destination);
  await refreshRecentFiles();
  return true;
}

/** A design, another program's track, a recording or a model. With no file, the user picks one. */
export const open = (file: FileRef | null = null): Promise<boolean> => route(file, 'any', 'new');

export const importTrack = (destination: Destination): Promise<boolean> =>
  route(null, destination === 'coaster' ? 'coaster' : 'track', destination);

/** A track that is chosen here is opened as one. */
export const chooseRecording = (isOverDesign = false): Promise<boolean> =>
  route(null, 'recording', 'new', isOverDesign);

export async function openDropped(dropped: File): Promise<void> {
  const result = await host().adoptDroppedFile(dropped);
  if (result.ok) await open(result.value);
  else notify({ tone: 'error', title: OPEN_FAILED, lines: [result.message] });
}

export async function closeWindow(): Promise<void> {
  if (!(await mayLeaveDesign())) return;
  // Marking it saved stops a pending autosave from bringing back work that was just discarded.
  useDocument.setState(({ history }) => ({ saved: history.document }));
  await clearAutosave();
  await host().request('closeWindow', null);
}
