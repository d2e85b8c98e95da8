// Wires the stores to each other and to the host, and starts the features.

import type { HostEvent } from '../../shared/host';
import { startIgnoringRepeatClicks } from '../kit/input/doubleClicks';
import { commitTyping, startCommittingOnPress } from '../kit/input/typing';
import { startPruningSelection } from '../state/document/selection';
import { startPruningSupportSelection } from '../state/editing/supportSelection';
import { startAutosaving } from '../state/files/autosave';
import { host } from '../state/host';
import { startFollowingRun } from '../state/playback/playback';
import { startDrafting } from '../state/results/draftStore';
import { startFollowingLoads } from '../state/results/loadsStore';
import { startFollowingNeighbours } from '../state/results/neighbourRides';
import { startFollowingDesign } from '../state/results/rideStore';
import { declared, installFeatures } from '../view/registry/features';
import { startHandlingKeys } from './commands/keyboard';
import { runMenuCommand, startShowingMenus } from './commands/nativeMenus';
import { FEATURES } from './features';
import { startDismissingStaleNotices } from './staleNotices';
import { startReportingStrayErrors } from './strayErrors';
import { startShowingTheme, startShowingTitle } from './windowState';

function onHostEvent(event: HostEvent): void {
  if (!('progress' in event)) commitTyping();
  if (event.type === 'command') runMenuCommand(event.commandId);
  for (const listener of declared('onHostEvent')) listener(event);
}

export function start(): void {
  installFeatures(FEATURES);
  startReportingStrayErrors();
  // Subscribed first, so that an error in another listener cannot keep it from the autosave.
  startAutosaving();
  startShowingTheme();
  startShowingTitle();
  startFollowingDesign();
  startFollowingNeighbours();
  startDrafting();
  startFollowingLoads();
  startFollowingRun();
  startPruningSelection();
  startPruningSupportSelection();
  startDismissingStaleNotices();
  for (const startFeature of declared('start')) startFeature();
  startHandlingKeys();
  startCommittingOnPress();
  startIgnoringRepeatClicks();
  startShowingMenus();
  host().onEvent(onHostEvent);
}
