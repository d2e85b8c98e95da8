// The import that the dialog is showing: the file, the user's answers so far, and what they give.

import { create } from 'zustand';
import { sectionsOf } from '../../../shared/design';
import type { Answers, TrackFormat } from '../../../shared/formats';
import type { FileRef, ImportPreview } from '../../../shared/host';
import { closeDialog, showDialog, useDialog } from '../../kit/dialogs';
import { newestWins } from '../../kit/newestWins';
import { currentDesign } from '../../state/document/documentStore';
import { selectedIds } from '../../state/document/selection';
import { insertAndSelect } from '../../state/editing/sectionActions';
import type { Destination } from '../../state/files/fileOpeners';
import { cancelImport, requestImport } from '../../state/importProgress';
import { revealWhenBuilt } from '../../view/viewport/cameraMoves';

export interface ImportState {
  source: { file: FileRef; format: TrackFormat } | null;
  destination: Destination;
  answers: Partial<Answers>;
  /** The last that worked. It stays in view while another is worked out. */
  preview: ImportPreview | null;
  failure: string | null;
  isBusy: boolean;
}

/** Track that joins a design takes its place, and its train, from that. Its shape should not change with them. */
const INSERTING: Partial<Answers> = { infersDevices: false, keepsSplines: true };
const JOINED: Partial<Answers> = { closesGap: false, isRaised: false };

const BLANK = { answers: {}, preview: null, failure: null, isBusy: false };

export const useImport = create<ImportState>(() => ({ source: null, destination: 'new', ...BLANK }));

const isShowing = (): boolean => useDialog.getState().dialog?.kind === 'importTrack';

const fetchPreview = newestWins(async ({ source, destination, answers }: ImportState) => {
  if (!source || !isShowing()) return;
  const request =
    destination !== 'insert'
      ? { answers }
      : {
          answers: { ...INSERTING, ...answers, ...JOINED },
          heartlineM: currentDesign().tracks[0].designedFor.heartlineM,
        };
  const result = await requestImport(
    'importTrack',
    { token: source.file.token, ...request },
    `Importing ${source.file.name}`,
  );
  const now = useImport.getState();
  if (now.source !== source || now.answers !== answers || now.destination !== destination) return;
  if (result?.ok) useImport.setState({ preview: result.value, failure: null, isBusy: false });
  else useImport.setState({ failure: result?.message ?? 'The import was cancelled.', isBusy: false });
});

export function reviseImport(changes: Partial<ImportState>): void {
  useImport.setState({ ...changes, isBusy: true });
  fetchPreview(useImport.getState());
}

export const answer = (answers: Partial<Answers>): void =>
  reviseImport({ answers: { ...useImport.getState().answers, ...answers } });

export function beginImport(file: FileRef, format: TrackFormat, destination: Destination): void {
  if (useImport.getState().isBusy) void cancelImport();
  showDialog({ kind: 'importTrack' });
  reviseImport({ ...BLANK, source: { file, format }, destination });
}

/** Call it when the dialog closes, for any reason. */
export function stopPreviewing(): void {
  if (isShowing() || !useImport.getState().isBusy) return;
  useImport.setState({ source: null, ...BLANK });
  void cancelImport();
}

export function insertImported({ design }: ImportPreview): void {
  const added = sectionsOf(design);
  // Only a project names its sections.
  const drafts = useImport.getState().source?.format !== 'fvd' ? [{ ...added[0], name: design.name }] : added;
  closeDialog();
  insertAndSelect('Insert Track', drafts);
  revealWhenBuilt(selectedIds());
}
