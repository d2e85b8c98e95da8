import { FileText, ListChecks, Square, Undo2 } from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { listedCoasters } from '../../state/document/documentStore';
import {
  isTabOffered,
  REVIEW_TABS,
  type ReviewTab,
  showReview,
  useReviewPane,
} from '../../state/panes/reviewPaneStore';
import { isShowingRecording, setMode, usePlayback } from '../../state/playback/playback';
import { currentFindings } from '../../state/results/currentFindings';
import { hasRecording } from '../../state/results/recordingStore';
import { cancelReview, isReviewRunning, runReview } from '../../state/results/reviewRun';
import { hasTrack } from '../../state/results/rideStore';
import { chosenFinding, editFinding, stepFinding } from '../../view/findings/goToFinding';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { EVERYWHERE, IN_EDITOR, WITH_CHARTS } from '../../view/registry/keyModes';
import { useBlockView } from './blocks/shownBlocks';

const isReviewing = (): boolean => usePlayback.getState().mode === 'review';
const hasFindings = (): boolean => currentFindings().length > 0;

/** Whether what is shown can be exported: the design's ride, or a recording alone. */
const hasReport = (): boolean => (isShowingRecording() ? hasRecording() : hasTrack());

function startReview(): void {
  // The Findings tab shows results as well, so someone who is reading it is left there.
  showReview(useReviewPane.getState().tab === 'findings' && hasFindings() ? 'findings' : 'cases');
  void runReview();
}

function editChosenFinding(): void {
  const finding = chosenFinding();
  if (finding) editFinding(finding);
}

export const MODE_COMMANDS = defineCommands({
  build: { label: 'Build', isChecked: () => usePlayback.getState().mode === 'build', run: () => setMode('build') },
  review: {
    label: 'Review',
    keys: ['A'],
    modes: [...IN_EDITOR, 'recording'],
    isChecked: isReviewing,
    run: () => (isReviewing() ? setMode('build') : showReview()),
  },
});

export const REVIEW_COMMANDS = defineCommands({
  runReview: {
    label: 'Run the Full Review',
    icon: ListChecks,
    keys: ['F5'],
    modes: EVERYWHERE,
    isGlobal: true,
    isEnabled: hasTrack,
    run: startReview,
  },
  cancelReview: {
    label: 'Cancel the Review',
    icon: Square,
    keys: ['Shift+F5'],
    modes: EVERYWHERE,
    isEnabled: isReviewRunning,
    run: cancelReview,
  },
  nextFinding: {
    label: 'Next Finding',
    keys: ['F8'],
    modes: WITH_CHARTS,
    isEnabled: hasFindings,
    run: () => stepFinding(1),
  },
  previousFinding: {
    label: 'Previous Finding',
    keys: ['Shift+F8'],
    modes: WITH_CHARTS,
    isEnabled: hasFindings,
    run: () => stepFinding(-1),
  },
  fixFinding: {
    label: 'Edit the Finding’s Section',
    keys: ['CmdOrCtrl+Enter'],
    modes: WITH_CHARTS,
    isEnabled: () => chosenFinding() !== undefined,
    run: editChosenFinding,
  },
  showBlocks: { label: 'Show the Blocks', isEnabled: hasTrack, ...toggling(useBlockView, 'showsBlocks') },
  backToReview: { label: 'Back to the Review', icon: Undo2, isEnabled: () => !isReviewing(), run: () => showReview() },
});

/** With Alt, for each tab in turn. */
const TAB_KEYS = '1234567890U';

export const REVIEW_TAB_COMMANDS: Record<string, Command> = Object.fromEntries(
  (Object.keys(REVIEW_TABS) as ReviewTab[]).map((tab, index): [string, Command] => [
    `review-${tab}`,
    {
      label: `Show ${REVIEW_TABS[tab]}`,
      keys: [`Alt+${TAB_KEYS[index]}`],
      modes: WITH_CHARTS,
      isEnabled: () => isTabOffered(tab, listedCoasters().length),
      isChecked: () => isReviewing() && useReviewPane.getState().tab === tab,
      run: () => showReview(tab),
    },
  ]),
);

export const REPORT_COMMANDS = defineCommands({
  exportReport: {
    label: 'Export Report…',
    icon: FileText,
    keys: ['CmdOrCtrl+P'],
    modes: EVERYWHERE,
    isGlobal: true,
    isEnabled: hasReport,
    run: () => showDialog({ kind: 'report' }),
  },
});
