// Save and Save As. Neither replaces a file that has changed since it was read without asking.

import { MAX_NAME_LENGTH, TaskQueue } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { renameDesign } from '../../../shared/design';
import type { DesignFile, RequestOf } from '../../../shared/host';
import { withoutExtension } from '../../../shared/host';
import { askUser } from '../../kit/dialogs';
import { dismissNotices, notify, whileBusy } from '../../kit/notices';
import { edit, settleGesture, UNTITLED, useDocument } from '../document/documentStore';
import { finishDocument } from '../document/finishEdit';
import { host } from '../host';
import { refreshRecentFiles } from './recentFiles';

export type ChangedFileChoice = 'keepBoth' | 'replace';

const SAVE_FAILED = 'Could not save';

/** Saves run one at a time, or a second would mistake the first's write for a change by another program. */
const saves = new TaskQueue();

/** Null if it was cancelled, or failed. */
async function write(request: RequestOf<'save'>): Promise<DesignFile | null> {
  const result = await whileBusy('Saving…', host().request('save', request));
  if (!result.ok) {
    const comfort = 'Your work is still open here, and any earlier file is as it was. Try Save As in another folder.';
    notify({ tone: 'error', title: SAVE_FAILED, lines: [result.message, comfort] });
    return null;
  }
  if (!result.value) return null;
  const { file, isSaved } = result.value;
  if (isSaved) return file;
  const choice = await askUser<ChangedFileChoice>({ kind: 'changedFile', subject: file.name });
  // `file` describes the file as it was at the question, so a further change is asked about again.
  return choice === 'cancel' ? null : write({ ...request, file, asCopy: choice === 'keepBoth' });
}

const isOpen = (serial: number): boolean => useDocument.getState().serial === serial;

async function saveDesign(serial: number, asNewFile: boolean): Promise<boolean> {
  if (!isOpen(serial)) return false;
  const state = useDocument.getState();
  const origin = asNewFile ? null : state.file;
  const design: Design = await finishDocument(state.history.document);
  const file = await write({ design, file: origin, asCopy: false });
  if (!file) return false;
  if (isOpen(serial)) useDocument.setState({ file, saved: design });
  const stem = withoutExtension(file.name).slice(0, MAX_NAME_LENGTH);
  if (isOpen(serial) && origin === null && design.name === UNTITLED && stem !== UNTITLED) {
    edit('Rename Coaster', (untitled) => renameDesign(untitled, stem));
    return saveDesign(serial, false);
  }
  dismissNotices(({ title }) => title === SAVE_FAILED);
  notify({ tone: 'success', title: `Saved ${file.name}` });
  await refreshRecentFiles();
  return true;
}

/** Returns whether the design was saved. One that has no name yet takes its file's. */
export function save({ asNewFile = false } = {}): Promise<boolean> {
  settleGesture();
  const { serial } = useDocument.getState();
  return saves.run(() => saveDesign(serial, asNewFile));
}
