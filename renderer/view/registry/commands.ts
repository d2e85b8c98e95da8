import { useSyncExternalStore } from 'react';
import { ARTICLE_COMMAND_STORES, ARTICLE_COMMANDS } from '../../features/articles/commands';
import { HEAT_MAP_COMMANDS, PREFERENCE_COMMANDS, VIEW_COMMANDS } from '../../features/camera/commands';
import { CHART_COMMAND_STORES, CHART_COMMANDS } from '../../features/charts/commands';
import { CURVE_COMMAND_STORES, CURVE_COMMANDS, ELEMENT_COMMANDS } from '../../features/curves/commands';
import { EDIT_COMMANDS, PIECE_COMMANDS, TRACK_COMMANDS } from '../../features/editing/commands';
import { EXPLORE_COMMAND_STORE, EXPLORE_COMMANDS } from '../../features/explore/commands';
import {
  CAPTURE_COMMANDS,
  EXAMPLE_COMMANDS,
  FILE_COMMANDS,
  HELP_COMMANDS,
  WINDOW_COMMANDS,
} from '../../features/files/commands';
import { TRACK_FILE_COMMAND_STORES, TRACK_FILE_COMMANDS } from '../../features/importing/commands';
import { RECORDING_COMMAND_STORES, RECORDING_COMMANDS } from '../../features/recording/commands';
import {
  MODE_COMMANDS,
  REPORT_COMMANDS,
  REVIEW_COMMAND_STORES,
  REVIEW_COMMANDS,
  REVIEW_TAB_COMMANDS,
} from '../../features/review/commands';
import { RATE_COMMANDS, RIDE_COMMANDS } from '../../features/ride/playbackCommands';
import { CAMERA_COMMANDS, RIDE_VIEW_COMMANDS } from '../../features/ride/viewCommands';
import { QUALITY_COMMANDS, SCENE_COMMAND_STORES, SITE_COMMANDS } from '../../features/site/commands';
import { SHAPING_COMMAND_STORES, SHAPING_COMMANDS } from '../../features/solving/commands';
import { useDocument } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { usePalette } from '../../state/editing/assists';
import { useClipboard } from '../../state/editing/sectionActions';
import { useRecentFiles } from '../../state/files/recentFiles';
import { usePlayback } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { usePreferences } from '../../state/preferences';
import { useRide } from '../../state/results/rideStore';
import { useLook } from '../rideCameras/viewpoint';
import { useCamera } from '../viewport/cameraStore';
import { type Command, isEnabled } from './command';
import { currentKeyOf } from './currentMode';

export const COMMAND_GROUPS: Record<string, Record<string, Command>> = {
  File: { ...FILE_COMMANDS, ...TRACK_FILE_COMMANDS, ...REPORT_COMMANDS, ...CAPTURE_COMMANDS, ...WINDOW_COMMANDS },
  Edit: EDIT_COMMANDS,
  Track: { ...TRACK_COMMANDS, ...SHAPING_COMMANDS, ...ELEMENT_COMMANDS },
  Curves: CURVE_COMMANDS,
  Add: PIECE_COMMANDS,
  Site: SITE_COMMANDS,
  View: { ...VIEW_COMMANDS, ...QUALITY_COMMANDS },
  'Heat maps': HEAT_MAP_COMMANDS,
  Preferences: PREFERENCE_COMMANDS,
  Ride: { ...RIDE_COMMANDS, ...RATE_COMMANDS },
  'Ride view': { ...CAMERA_COMMANDS, ...RIDE_VIEW_COMMANDS },
  Charts: CHART_COMMANDS,
  Review: { ...MODE_COMMANDS, ...REVIEW_COMMANDS, ...REVIEW_TAB_COMMANDS },
  'Loose articles': ARTICLE_COMMANDS,
  Explore: EXPLORE_COMMANDS,
  Recording: RECORDING_COMMANDS,
  Examples: EXAMPLE_COMMANDS,
  Help: HELP_COMMANDS,
};

export const ALL_COMMANDS = new Map(Object.values(COMMAND_GROUPS).flatMap((group) => Object.entries(group)));

const STORES = [
  useDocument,
  useSelection,
  useClipboard,
  usePalette,
  useRide,
  usePreferences,
  useCamera,
  useRecentFiles,
  useRideSettings,
  useLook,
  ...SCENE_COMMAND_STORES,
  ...REVIEW_COMMAND_STORES,
  ...CHART_COMMAND_STORES,
  ...SHAPING_COMMAND_STORES,
  ...CURVE_COMMAND_STORES,
  ...TRACK_FILE_COMMAND_STORES,
  ...RECORDING_COMMAND_STORES,
  EXPLORE_COMMAND_STORE,
  ...ARTICLE_COMMAND_STORES,
];

/** Calls back whenever a command may have become enabled or checked. */
export function watchCommands(listener: () => void): () => void {
  const stops = [
    ...STORES.map((store) => store.subscribe(listener)),
    // The playhead moves every frame, and no command depends on it.
    usePlayback.subscribe((state, previous) => state.timeS === previous.timeS && listener()),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function useCommandState(command: Command): {
  isEnabled: boolean;
  isChecked: boolean | undefined;
  key: string | undefined;
} {
  return {
    key: useSyncExternalStore(watchCommands, () => currentKeyOf(command)),
    isEnabled: useSyncExternalStore(watchCommands, () => isEnabled(command)),
    isChecked: useSyncExternalStore(watchCommands, () => command.isChecked?.()),
  };
}
