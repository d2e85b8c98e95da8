// Following whether each command is enabled and checked, and which key it has.

import { useSyncExternalStore } from 'react';
import { useDocument } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { useCurveEditor } from '../../state/panes/curveStore';
import { usePlayback } from '../../state/playback/playback';
import { usePreferences } from '../../state/preferences';
import { useRide } from '../../state/results/rideStore';
import { useCamera } from '../viewport/cameraStore';
import { type Command, isEnabled } from './command';
import { currentKeyOf } from './currentKeyMode';
import type { Watchable } from './feature';
import { declared } from './features';

/** Most commands depend on these, or their keys do. The playhead moves every frame, and no command depends on it. */
const ALWAYS_WATCHED: Watchable[] = [
  useDocument,
  useSelection,
  useRide,
  usePreferences,
  useCamera,
  useCurveEditor,
  { subscribe: (listener) => usePlayback.subscribe((state, previous) => state.timeS === previous.timeS && listener()) },
];

/** Calls back whenever a command may have become enabled or checked. */
export function watchCommands(listener: () => void): () => void {
  const stores = new Set([...ALWAYS_WATCHED, ...declared('watches').flat()]);
  const stops = [...stores].map((store) => store.subscribe(listener));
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
