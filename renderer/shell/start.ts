// Wires the stores to each other and to the host, and opens the first design.

import type { HostEvent } from '../../shared/host';
import { showStudyProgress, startForgettingOldArticles } from '../articles/studyStore';
import { startFollowingArticles } from '../articles/watching';
import { startHandlingKeys } from '../commands/keyboard';
import { runMenuCommand, startShowingMenus } from '../commands/nativeMenus';
import { usePreferences } from '../display/preferences';
import { startAutosaving } from '../document/autosave';
import { BUNDLED_COASTERS, readBundled } from '../document/bundled';
import { hasChangesIn, loadDesign, useDocument } from '../document/documentStore';
import { closeWindow, open } from '../document/fileActions';
import { refreshRecentFiles } from '../document/recentFiles';
import { findRecoveries } from '../document/recovery';
import { resumeWork } from '../document/resume';
import { startPruningSelection } from '../editing/selection';
import { ask, host } from '../host';
import { startInspectingSelection } from '../inspector/inspectorStore';
import { resumeRecording, startRememberingRecording } from '../recording/resumeRecording';
import { startReviewingEdits } from '../review/autoReview';
import { startFollowingRatings } from '../review/ratingChange';
import { startForgettingOldReviews } from '../review/reviewPaneStore';
import { startDrafting } from '../ride/draftStore';
import { startFollowingFullScreen } from '../ride/fullScreen';
import { startFollowingRun, usePlayback } from '../ride/playback';
import { startFollowingDesign } from '../ride/rideStore';
import { showFixProgress, startWithdrawingFixes } from '../solving/fixStore';
import { startSounding } from '../sound/liveSound';
import { startFramingNewDesigns } from '../viewport/cameraCommands';
import { startTakingDoubleClicksOnce } from '../widgets/doubleClicks';
import { commitTyping, startCommittingOnPress } from '../widgets/typing';
import { showDialog } from './dialogs';
import { showProgress } from './importProgress';
import { whileBusy } from './notices';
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
