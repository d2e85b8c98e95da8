// Wires the stores to each other and to the host, and opens the first design.

import type { HostEvent } from '../../shared/host';
import { startFollowingArticles } from '../features/articles/watching';
import { resumeWork } from '../features/files/resume';
import { resumeRecording, startRememberingRecording } from '../features/recording/resumeRecording';
import { startReviewingEdits } from '../features/review/autoReview';
import { startFollowingRatings } from '../features/review/ratingChange';
import { startFollowingFullScreen } from '../features/ride/fullScreen';
import { showFixProgress, startWithdrawingFixes } from '../features/solving/fixStore';
import { showDialog } from '../kit/dialogs';
import { startTakingDoubleClicksOnce } from '../kit/input/doubleClicks';
import { commitTyping, startCommittingOnPress } from '../kit/input/typing';
import { whileBusy } from '../kit/notices';
import { hasChangesIn, loadDesign, useDocument } from '../state/document/documentStore';
import { startPruningSelection } from '../state/document/selection';
import { startAutosaving } from '../state/files/autosave';
import { BUNDLED_COASTERS, readBundled } from '../state/files/bundled';
import { closeWindow, open } from '../state/files/fileActions';
import { refreshRecentFiles } from '../state/files/recentFiles';
import { findRecoveries } from '../state/files/recovery';
import { ask, host } from '../state/host';
import { showProgress } from '../state/importProgress';
import { startInspectingSelection } from '../state/panes/inspectorStore';
import { startForgettingOldReviews } from '../state/panes/reviewPaneStore';
import { startFollowingRun, usePlayback } from '../state/playback/playback';
import { usePreferences } from '../state/preferences';
import { startDrafting } from '../state/results/draftStore';
import { startFollowingDesign } from '../state/results/rideStore';
import { showStudyProgress, startForgettingOldArticles } from '../state/results/studyStore';
import { startSounding } from '../view/sound/liveSound';
import { startFramingNewDesigns } from '../view/viewport/cameraMoves';
import { startHandlingKeys } from './commands/keyboard';
import { runMenuCommand, startShowingMenus } from './commands/nativeMenus';
import { startDismissingStaleNotices } from './staleNotices';
import { startReportingStrayErrors } from './strayErrors';
import { startShowingTheme, startShowingTitle } from './windowState';

function onHostEvent(event: HostEvent): void {
  if (!('progress' in event)) commitTyping();
  if (event.type === 'importProgress') showProgress(event.progress);
  else if (event.type === 'fixProgress') showFixProgress(event.progress);
  else if (event.type === 'studyProgress') showStudyProgress(event.progress);
  else if (event.type === 'command') runMenuCommand(event.commandId);
  else if (event.type === 'openRequested') void open(event.file);
  else if (event.type === 'leftFullScreen') usePlayback.setState({ isFullScreen: false });
  else void closeWindow();
}

async function openFirstDesign(): Promise<void> {
  // All at once, since each reply may have to wait for the page's first render.
  const [[resumed, hasRecoveries], startupFile, bundled] = await Promise.all([
    // The work that is taken up is no longer among what is left behind.
    resumeWork().then(async (outcome) => [outcome, await findRecoveries()] as const),
    ask('startupFile', null, 'Could not open the file'),
    readBundled(BUNDLED_COASTERS[0].stem),
  ]);
  const hasOpened = startupFile !== null && (await open(startupFile));
  const document = useDocument.getState();
  if (bundled && !hasOpened && document.serial === 0 && !hasChangesIn(document)) loadDesign(bundled, null);
  const hasRecording = !hasOpened && resumed !== 'crashing' && (await resumeRecording());

  await refreshRecentFiles();
  const isAtWork = startupFile !== null || resumed === 'resumed' || hasRecording;
  if (hasRecoveries) showDialog({ kind: 'recovery' });
  else if (!isAtWork && usePreferences.getState().showsWelcome) showDialog({ kind: 'welcome' });
}

export function start(): void {
  startReportingStrayErrors();
  // First to hear of an edit, so that an error in another listener cannot keep it from the autosave.
  startAutosaving();
  startShowingTheme();
  startShowingTitle();
  startFollowingDesign();
  startDrafting();
  startFollowingRun();
  startFollowingRatings();
  startForgettingOldReviews();
  startReviewingEdits();
  startForgettingOldArticles();
  startFollowingArticles();
  startWithdrawingFixes();
  startDismissingStaleNotices();
  startFollowingFullScreen();
  startSounding();
  startPruningSelection();
  startInspectingSelection();
  startFramingNewDesigns();
  startRememberingRecording();
  startHandlingKeys();
  startCommittingOnPress();
  startTakingDoubleClicksOnce();
  startShowingMenus();
  host().onEvent(onHostEvent);
  void whileBusy('Starting…', openFirstDesign());
}
