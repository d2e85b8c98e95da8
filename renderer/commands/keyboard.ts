import { hasEditorKeys, selectedKeys, selectKeys } from '../curves/curveStore';
import { cancelGesture } from '../document/documentStore';
import { select, useSelection } from '../editing/selection';
import { isExploring } from '../explore/exploreStore';
import { leaveRide, usePlayback } from '../ride/playback';
import { useDialog } from '../shell/dialogs';
import { useCamera } from '../viewport/cameraStore';
import { type Command, isEnabled, runCommand } from './command';
import { curveEditorCommandFor, LOCAL_COMMANDS } from './curveKeys';
import { EDIT_COMMANDS } from './editCommands';
import { exploreCommandFor } from './exploreCommands';
import { keysOf } from './keys';
import { ALL_COMMANDS } from './registry';

/** Where the editor and the ride share a key, the ride's command is listed later, and wins while it is enabled. */
function commandFor(keys: string): Command | undefined {
  if (isExploring() && !/CmdOrCtrl|^F\d/.test(keys)) return exploreCommandFor(keys);
  const matches = [...ALL_COMMANDS.values()].filter(
    (command) => command.keys?.includes(keys) && !LOCAL_COMMANDS.includes(command),
  );
  return matches.findLast(isEnabled) ?? matches.find((command) => command !== exploreCommandFor(keys));
}

/** Whether the focused control has its own use for a key. */
function isKeptByControl(target: EventTarget | null, keys: string, command: Command): boolean {
  if (!(target instanceof HTMLElement) || command.isGlobal) return false;
  if (target.matches('input[type=text]')) {
    // With nothing half typed, undo means the design.
    const isHistory = command === EDIT_COMMANDS.undo || command === EDIT_COMMANDS.redo;
    return !isHistory || target.dataset.isTyping === 'true';
  }
  // Lists of options take plain letters, to find one by its name.
  if (target.closest('select, [role=menu], [role=menubar]')) return !keys.includes('CmdOrCtrl');
  if (keys === 'Space' || keys === 'Enter') return target.matches('button, input[type=checkbox], input[type=radio]');
  return /^(Up|Down|Left|Right|Home)$/.test(keys) && target.matches('input');
}

/** Escape backs out of one thing at a time. */
function backOut(focused: EventTarget | null): void {
  if (focused instanceof HTMLSelectElement) focused.blur();
  else if (usePlayback.getState().isFullScreen) usePlayback.setState({ isFullScreen: false });
  else if (usePlayback.getState().mode === 'ride' || isExploring()) leaveRide();
  else if (selectedKeys().length > 0) selectKeys([]);
  else if (useSelection.getState().pointIndex !== null) useSelection.setState({ pointIndex: null });
  else select([]);
}

/** Leaving a field applies what was typed in it. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.dataset.isTyping === 'true') field.blur();
}

function onKeyDown(event: KeyboardEvent): void {
  const { dialog } = useDialog.getState();
  if (event.defaultPrevented || useCamera.getState().isFlying) return;
  if (event.key === 'Escape' && !dialog) backOut(event.target);

  const keys = keysOf(event);
  const command = (hasEditorKeys() && curveEditorCommandFor(event)) || commandFor(keys);
  if (!command || isKeptByControl(event.target, keys, command)) return;
  // Behind a dialog too, or a browser would take Save, Open and Select All to mean its page.
  if (!dialog || command.isGlobal || command === EDIT_COMMANDS.selectAll) event.preventDefault();
  if (dialog && !(dialog.kind === 'welcome' && command.isGlobal)) return;
  if (event.repeat && isExploring()) return;
  commitTyping();
  runCommand(command);
}

function cancelDragOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !cancelGesture()) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A button that was clicked would otherwise take the next Space for itself. */
function releaseClickedButton(event: MouseEvent): void {
  const focused = document.activeElement;
  const isButton = focused instanceof HTMLElement && focused.matches('button, input[type=checkbox], input[type=radio]');
  if (event.detail > 0 && isButton && !useDialog.getState().dialog) focused.blur();
}

/** Likewise a drop-down that was set by pointer, which would take every letter. */
function releaseClickedSelects(): void {
  let wasPointer = false;
  const noteInput = ({ type }: Event): void => {
    wasPointer = type === 'pointerdown';
  };
  window.addEventListener('pointerdown', noteInput, { capture: true });
  window.addEventListener('keydown', noteInput, { capture: true });
  window.addEventListener('change', ({ target }) => wasPointer && target instanceof HTMLSelectElement && target.blur());
}

/** The menu bar takes the focus when Alt is let go, unless it has seen another key, and it never sees ours. */
function keepUsedAltFromMenus(): void {
  let isUsed = false;
  const noteUse = (event: KeyboardEvent | PointerEvent): void => {
    isUsed = event.altKey && !('key' in event && event.key === 'Alt');
  };
  window.addEventListener('keydown', noteUse, { capture: true });
  window.addEventListener('pointerdown', noteUse, { capture: true });
  window.addEventListener('keyup', (event) => event.key === 'Alt' && isUsed && event.preventDefault());
}

export function startHandlingKeys(): void {
  keepUsedAltFromMenus();
  releaseClickedSelects();
  window.addEventListener('keydown', cancelDragOnEscape, { capture: true });
  window.addEventListener('keydown', onKeyDown);
  window.addEventListener('click', releaseClickedButton);
}
