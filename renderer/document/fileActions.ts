// New, Open, Save and Close. Nothing replaces unsaved work without asking.
import { create } from 'zustand';
import { createDesign, type Design } from '../../shared/design/design';
import { renameDesign } from '../../shared/design/edits';
import { MAX_NAME_LENGTH } from '../../shared/limits';
import type { FileRef, RecentFile } from '../../shared/protocol';
import { ask, host } from '../host';
import { askAboutUnsavedWork, closeDialog } from '../shell/dialogs';
import { dismissNotices, notify, whileBusy } from '../shell/notices';
import { cancelGesture, currentDesign, edit, hasChangesIn, loadDesign, UNTITLED, useDocument } from './documentStore';

const SAVE_FAILED = 'Could not save';

export const useRecentFiles = create<{ files: RecentFile[] }>(() => ({ files: [] }));

export async function refreshRecentFiles(): Promise<void> {
  useRecentFiles.setState({ files: (await ask('recentFiles', null, 'Could not list recent files')) ?? [] });
}

/** Returns whether the design was saved. One that has no name yet takes its file's. */
export async function save({ asNewFile = false } = {}): Promise<boolean> {
  cancelGesture();
  const { file, serial } = useDocument.getState();
  const design = currentDesign();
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

export const newDesign = (): Promise<boolean> => replaceDesign(createDesign(UNTITLED));

/** With no file, the user picks one. Unsaved work is let go only once the new file has been read. */
export async function open(file: FileRef | null = null): Promise<boolean> {
  if (!(await mayLeaveDesign())) return false;
  const opened = await whileBusy('Opening…', ask('open', { token: file?.token ?? null }, 'Could not open the file'));
  if (!opened) return false;
  showDesign(opened.design, opened.isImported ? null : opened.file);
  if (opened.isImported)
    notify({ tone: 'info', title: `Imported ${opened.file.name}, assuming:`, lines: opened.assumptions });
  await refreshRecentFiles();
  return true;
}

export async function openDropped(dropped: File): Promise<void> {
  const result = await host().adoptDroppedFile(dropped);
  if (result.ok) await open(result.value);
  else notify({ tone: 'error', title: 'Could not open the file', lines: [result.message] });
}

export async function closeWindow(): Promise<void> {
  if (!(await mayLeaveDesign())) return;
  // Marking it saved stops a pending autosave from bringing back work that was just discarded.
  useDocument.setState({ saved: currentDesign() });
  await host().request('autosave', { design: null, token: null });
  await host().request('closeWindow', null);
}
