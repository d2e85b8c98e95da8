import { useSelection } from '../../state/document/selection';
import { useSupportSelection } from '../../state/editing/supportSelection';
import { editorHasKeyboard, selectedKeyframes } from '../../state/panes/curveStore';
import { usePlayback } from '../../state/playback/playback';
import { useCamera } from '../viewport/cameraStore';
import type { Command } from './command';
import { heldTool } from './features';
import type { KeyMode } from './keyModes';

export function currentKeyMode(): KeyMode {
  const { mode } = usePlayback.getState();
  if (useCamera.getState().isFlying) return 'flying';
  if (mode !== 'build') return mode;
  const toolMode = heldTool()?.keyMode();
  if (toolMode) return toolMode;
  if (editorHasKeyboard()) return selectedKeyframes().length > 0 ? 'keyframes' : 'curves';
  const { id, part } = useSupportSelection.getState();
  if (id !== null) return part?.kind === 'node' ? 'node' : 'support';
  return useSelection.getState().pointIndex === null ? 'build' : 'point';
}

/** The key to show beside a command. There is none while its keys mean something else, or nothing. */
export function currentKeyOf({ keys, modes }: Command): string | undefined {
  // Flying lasts only while the right button is down, so the menus keep the keys of Build.
  const mode = currentKeyMode();
  return modes?.includes(mode === 'flying' ? 'build' : mode) ? keys?.[0] : undefined;
}
