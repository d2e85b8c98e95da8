// What the set-up dialog is trying, which changes nothing until it is accepted.
import { create } from 'zustand';
import type { RecordingReading } from '../../../shared/formats';
import type { RecordingOptions } from '../../../shared/studies';
import { showDialog } from '../../kit/dialogs';
import { newestWins } from '../../kit/newestWins';
import { requestImport } from '../../state/importProgress';
import { requestFor, type SetUp } from '../../state/results/recordingStore';

export interface SetUpDraft {
  setUp: SetUp;
  reading: RecordingReading;
  /** The set-up that `reading` came from. For a moment after a change, it is the previous one. */
  readWith: SetUp;
  /** Whether to lay it over the design once it is accepted. */
  isOverDesign: boolean;
}

export const useSetUpDraft = create<{ draft: SetUpDraft | null }>(() => ({ draft: null }));

export function showSetUpDialog(setUp: SetUp, reading: RecordingReading, isOverDesign: boolean): void {
  useSetUpDraft.setState({ draft: { setUp, reading, readWith: setUp, isOverDesign } });
  showDialog({ kind: 'recording' });
}

const reread = newestWins(async (setUp: SetUp) => {
  const result = await requestImport('readRecording', requestFor(setUp), `Reading ${setUp.file.name}`);
  const { draft } = useSetUpDraft.getState();
  if (draft?.setUp.file !== setUp.file) return;
  if (!result) return useSetUpDraft.setState({ draft: { ...draft, setUp: draft.readWith } });
  const reading = result.ok ? result.value : { ...draft.reading, view: null, problem: result.message };
  useSetUpDraft.setState({ draft: { ...draft, reading, readWith: setUp } });
});

export function changeSetUp(changes: Partial<SetUp>): void {
  const { draft } = useSetUpDraft.getState();
  if (!draft) return;
  const setUp = { ...draft.setUp, ...changes };
  useSetUpDraft.setState({ draft: { ...draft, setUp } });
  reread(setUp);
}

export function changeOptions(changes: RecordingOptions): void {
  changeSetUp({ options: { ...useSetUpDraft.getState().draft?.setUp.options, ...changes } });
}
