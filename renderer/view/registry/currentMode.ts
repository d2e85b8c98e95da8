import { useSelection } from '../../state/document/selection';
import { hasEditorKeys, selectedKeys } from '../../state/panes/curveStore';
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
  if (hasEditorKeys()) return selectedKeys().length > 0 ? 'keyframes' : 'curves';
  return useSelection.getState().pointIndex === null ? 'build' : 'point';
}

/** The key to show beside a command. There is none while its keys mean something else, or nothing. */
export function currentKeyOf({ keys, modes }: Command): string | undefined {
  // A flight lasts only while the button is down, and the menus need not follow it.
  const mode = currentKeyMode();
  return modes?.includes(mode === 'flying' ? 'build' : mode) ? keys?.[0] : undefined;
}
