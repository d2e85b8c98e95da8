import { useSyncExternalStore } from 'react';
import { usePreferences } from '../display/preferences';
import { useDocument } from '../document/documentStore';
import { useRecentFiles } from '../document/fileActions';
import { usePalette } from '../editing/assists';
import { useClipboard } from '../editing/sectionActions';
import { useSelection } from '../editing/selection';
import { usePlayback } from '../ride/playback';
import { useRide } from '../ride/rideStore';
import { useCamera } from '../viewport/cameraStore';
import { type Command, isEnabled } from './command';
import { EDIT_COMMANDS, PIECE_COMMANDS, TRACK_COMMANDS } from './editCommands';
import { EXAMPLE_COMMANDS, FILE_COMMANDS, HELP_COMMANDS } from './fileCommands';
import { HEAT_MAP_COMMANDS, PREFERENCE_COMMANDS, RIDE_COMMANDS, VIEW_COMMANDS } from './viewCommands';

export const COMMAND_GROUPS: Record<string, Record<string, Command>> = {
  File: FILE_COMMANDS,
  Edit: EDIT_COMMANDS,
  Track: TRACK_COMMANDS,
  Add: PIECE_COMMANDS,
  View: VIEW_COMMANDS,
  'Heat maps': HEAT_MAP_COMMANDS,
  Preferences: PREFERENCE_COMMANDS,
  Ride: RIDE_COMMANDS,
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
];

/** Calls back whenever a command may have become enabled or checked. */
export function watchCommands(listener: () => void): () => void {
  const stops = [
    ...STORES.map((store) => store.subscribe(listener)),
    usePlayback.subscribe((state, previous) => state.mode !== previous.mode && listener()),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function useCommandState(command: Command): { isEnabled: boolean; isChecked: boolean | undefined } {
  return {
    isEnabled: useSyncExternalStore(watchCommands, () => isEnabled(command)),
    isChecked: useSyncExternalStore(watchCommands, () => command.isChecked?.()),
  };
}
