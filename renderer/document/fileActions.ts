// New, Open, Save and Close. Nothing replaces unsaved work without asking.
import { create } from 'zustand';
import { createDesign, type Design } from '../../shared/design/design';
import { renameDesign } from '../../shared/design/edits';
import { MAX_NAME_LENGTH } from '../../shared/limits';
import type { FileRef, RecentFile } from '../../shared/protocol';
import { followSpeed } from '../editing/followSpeed';
import { ask, host } from '../host';
import { beginImport, type Destination } from '../importing/importStore';
import { openRecording } from '../recording/recordingActions';
import { askAboutUnsavedWork, closeDialog } from '../shell/dialogs';
import { dismissNotices, notify, whileBusy } from '../shell/notices';
import { placeModel } from '../site/sceneryActions';
import { readBundled } from './bundled';
import { cancelGesture, currentDesign, edit, hasChangesIn, loadDesign, UNTITLED, useDocument } from './documentStore';

const SAVE_FAILED = 'Could not save';
const OPEN_FAILED = 'Could not open the file';

export const useRecentFiles = create<{ files: RecentFile[] }>(() => ({ files: [] }));

export async function refreshRecentFiles(): Promise<void> {
  useRecentFiles.setState({ files: (await ask('recentFiles', null, 'Could not list recent files')) ?? [] });
}

/** Returns whether the design was saved. One that has no name yet takes its file's. */
export async function save({ asNewFile = false } = {}): Promise<boolean> {
  cancelGesture();
  const { file, serial } = useDocument.getState();
  const design = await followSpeed(currentDesign());
  const token = asNewFile ? null : (file?.token ?? null);
  const result = await whileBusy('Saving…', host().request('save', { design, token }));
  if (!result.ok) {
    const comfort = 'Your work is still open here, and any earlier file is as it was. Try Save As in another folder.';
    notify({ tone: 'error', title: SAVE_FAILED, lines: [result.message, comfort] });
    return false;
  }
  if (!result.value) return false;
  const isStillOpen = useDocument.getState().serial === serial;
  if (isStillOpen) useDocument.setState({ file: result.value, saved: design });
  const stem = result.value.name.replace(/\.[^.]*$/, '').slice(0, MAX_NAME_LENGTH);
  if (isStillOpen && token === null && design.name === UNTITLED && stem !== UNTITLED) {
    edit('Rename Coaster', (untitled) => renameDesign(untitled, stem));
    return save();
  }
  dismissNotices(({ title }) => title === SAVE_FAILED);
  notify({ tone: 'success', title: `Saved ${result.value.name}` });
  await refreshRecentFiles();
  return true;
}

async function mayLeaveDesign(): Promise<boolean> {
  if (!hasChangesIn(useDocument.getState())) return true;
  const choice = await askAboutUnsavedWork();
  return choice === 'discard' || (choice === 'save' && (await save()));
}

function showDesign(design: Design, file: FileRef | null, isUnsaved = false): void {
  closeDialog();
  dismissNotices(() => true);
  loadDesign(design, file, isUnsaved);
}

/** Returns whether the user let it replace the open design. */
export async function replaceDesign(design: Design, file: FileRef | null = null, isUnsaved = false): Promise<boolean> {
  if (!(await mayLeaveDesign())) return false;
  showDesign(design, file, isUnsaved);
  return true;
}

export async function openExample(stem: string): Promise<void> {
  const design = await readBundled(stem);
  if (design) await replaceDesign(design);
}

export const newDesign = (): Promise<boolean> => replaceDesign(createDesign(UNTITLED));

/** Unsaved work is let go only once the new file has been read. */
async function openDesign(file: FileRef): Promise<boolean> {
  if (!(await mayLeaveDesign())) return false;
  const opened = await whileBusy('Opening…', ask('open', { token: file.token }, OPEN_FAILED));
  if (!opened) return false;
  showDesign(opened.design, opened.isImported ? null : opened.file);
  await refreshRecentFiles();
  return true;
}

/** Hands a file to whatever its content calls for. Returns whether anything took it. */
async function route(given: FileRef | null, wanted: 'any' | 'track', destination: Destination): Promise<boolean> {
  const found = await whileBusy('Opening…', ask('identifyFile', { token: given?.token ?? null, wanted }, OPEN_FAILED));
  if (!found) return false;
  const { file, kind } = found;
  dismissNotices(({ title }) => title === OPEN_FAILED);
  if (kind === 'recording') await openRecording(file);
  else if (kind === 'model') await placeModel(file);
  else if (kind === 'design' && destination === 'insert') {
    notify({
      tone: 'info',
      title: `${file.name} is a design`,
      lines: ['Open it, copy its sections, and paste them into this one.'],
    });
  } else if (kind === 'design') return openDesign(file);
  // Reading a file of no known kind fails, and says what was expected.
  else if (kind === null) return (await ask('open', { token: file.token }, OPEN_FAILED)) !== null;
  else beginImport(file, kind, destination);
  await refreshRecentFiles();
  return true;
}

/** A design, another program's track, a recording or a model. With no file, the user picks one. */
export const open = (file: FileRef | null = null): Promise<boolean> => route(file, 'any', 'new');

export const importTrack = (destination: Destination): Promise<boolean> => route(null, 'track', destination);

export async function openDropped(dropped: File): Promise<void> {
  const result = await host().adoptDroppedFile(dropped);
  if (result.ok) await open(result.value);
  else notify({ tone: 'error', title: OPEN_FAILED, lines: [result.message] });
}

export async function closeWindow(): Promise<void> {
  if (!(await mayLeaveDesign())) return;
  // Marking it saved stops a pending autosave from bringing back work that was just discarded.
  useDocument.setState({ saved: currentDesign() });
  await host().request('autosave', { design: null, token: null });
  await host().request('closeWindow', null);
}
