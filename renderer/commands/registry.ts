import { useSyncExternalStore } from 'react';
import { usePreferences } from '../display/preferences';
import { useDocument } from '../document/documentStore';
import { useRecentFiles } from '../document/recentFiles';
import { usePalette } from '../editing/assists';
import { useClipboard } from '../editing/sectionActions';
import { useSelection } from '../editing/selection';
import { usePlayback } from '../ride/playback';
import { useRideSettings } from '../ride/rideSettings';
import { useRide } from '../ride/rideStore';
import { useLook } from '../ride/viewpoint';
import { useCamera } from '../viewport/cameraStore';
import { ARTICLE_COMMAND_STORES, ARTICLE_COMMANDS } from './articleCommands';
import { CHART_COMMAND_STORES, CHART_COMMANDS } from './chartCommands';
import { type Command, isEnabled } from './command';
import { currentKeyOf } from './currentMode';
import { CURVE_COMMAND_STORES, CURVE_COMMANDS, ELEMENT_COMMANDS } from './curveCommands';
import { EDIT_COMMANDS, PIECE_COMMANDS, TRACK_COMMANDS } from './editCommands';
import { EXPLORE_COMMAND_STORE, EXPLORE_COMMANDS } from './exploreCommands';
import { CAPTURE_COMMANDS, EXAMPLE_COMMANDS, FILE_COMMANDS, HELP_COMMANDS, WINDOW_COMMANDS } from './fileCommands';
import { RECORDING_COMMAND_STORES, RECORDING_COMMANDS } from './recordingCommands';
import {
  MODE_COMMANDS,
  REPORT_COMMANDS,
  REVIEW_COMMAND_STORES,
  REVIEW_COMMANDS,
  REVIEW_TAB_COMMANDS,
} from './reviewCommands';
import { RATE_COMMANDS, RIDE_COMMANDS } from './rideCommands';
import { CAMERA_COMMANDS, RIDE_VIEW_COMMANDS } from './rideViewCommands';
import { QUALITY_COMMANDS, SCENE_COMMAND_STORES, SITE_COMMANDS } from './sceneCommands';
import { SHAPING_COMMAND_STORES, SHAPING_COMMANDS } from './shapingCommands';
import { TRACK_FILE_COMMAND_STORES, TRACK_FILE_COMMANDS } from './trackFileCommands';
import { HEAT_MAP_COMMANDS, PREFERENCE_COMMANDS, VIEW_COMMANDS } from './viewCommands';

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
