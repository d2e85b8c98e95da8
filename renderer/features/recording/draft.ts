// What the set-up dialog is trying, which changes nothing until it is accepted.
import { create } from 'zustand';
import type { RecordingReading } from '../../../shared/formats';
import type { RecordingOptions } from '../../../shared/studies';
import { showDialog } from '../../kit/dialogs';
import { newestWins } from '../../kit/newestWins';
import { requestImport } from '../../state/importProgress';
import { requestFor, type SetUp } from '../../state/results/recordingStore';

export interface Draft {
  setUp: SetUp;
  reading: RecordingReading;
  /** What `reading` came from: the set-up before, for a moment after a change. */
  readWith: SetUp;
  /** Whether to lay it over the design once it is accepted. */
  isOverDesign: boolean;
}

export const useDraft = create<{ draft: Draft | null }>(() => ({ draft: null }));

export function beginDraft(setUp: SetUp, reading: RecordingReading, isOverDesign: boolean): void {
  useDraft.setState({ draft: { setUp, reading, readWith: setUp, isOverDesign } });
  showDialog({ kind: 'recording' });
}

const reread = newestWins(async (setUp: SetUp) => {
  const result = await requestImport('readRecording', requestFor(setUp), `Reading ${setUp.file.name}`);
  const { draft } = useDraft.getState();
  if (draft?.setUp.file !== setUp.file) return;
  if (!result) return useDraft.setState({ draft: { ...draft, setUp: draft.readWith } });
  const reading = result.ok ? result.value : { ...draft.reading, view: null, problem: result.message };
  useDraft.setState({ draft: { ...draft, reading, readWith: setUp } });
});

export function changeDraft(changes: Partial<SetUp>): void {
  const { draft } = useDraft.getState();
  if (!draft) return;
  const setUp = { ...draft.setUp, ...changes };
  useDraft.setState({ draft: { ...draft, setUp } });
  reread(setUp);
}

export function changeOptions(changes: RecordingOptions): void {
  changeDraft({ options: { ...useDraft.getState().draft?.setUp.options, ...changes } });
}
