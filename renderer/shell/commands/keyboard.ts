import { useDialog } from '../../kit/dialogs';
import { keysOf } from '../../kit/input/keys';
import { commitTyping } from '../../kit/input/typing';
import { cancelGesture } from '../../state/document/documentStore';
import type { Binding } from '../../view/registry/command';
import { REDO_KEYS, UNDO_KEYS } from '../../view/registry/command';
import { currentKeyMode } from '../../view/registry/currentKeyMode';
import { allBindings, bindingFor } from './keyMap';

/** Whether the focused control has its own use for a key. */
function isKeptByControl(target: EventTarget | null, keys: string, { isGlobal }: Binding): boolean {
  if (!(target instanceof HTMLElement) || isGlobal) return false;
  if (target.matches('input[type=text]')) {
    // With nothing half typed, undo means the design.
    return ![...UNDO_KEYS, ...REDO_KEYS].includes(keys) || target.dataset.isTyping === 'true';
  }
  // Lists of options take plain letters, to find one by its name.
  if (target.closest('select, [role=menu], [role=menubar]')) return !keys.includes('CmdOrCtrl');
  if (keys === 'Space' || keys === 'Enter') return target.matches('button, input[type=checkbox], input[type=radio]');
  return /^(Up|Down|Left|Right|Home)$/.test(keys) && target.matches('input');
}

/** A shortcut of another mode does nothing, where a browser would take it to mean a bookmark or its address bar. */
function idleBindingFor(keys: string): Binding | undefined {
  const other = /CmdOrCtrl|Alt|^F\d/.test(keys) ? allBindings().find((each) => each.keys.includes(keys)) : undefined;
  return other?.press && { ...other, press: () => undefined };
}

function onKeyDown(event: KeyboardEvent): void {
  const [{ dialog }, mode, keys] = [useDialog.getState(), currentKeyMode(), keysOf(event)];
  if (event.defaultPrevented) return;
  if (keys === 'Escape' && !dialog && event.target instanceof HTMLSelectElement) event.target.blur();

  const binding = bindingFor(keys, mode) ?? idleBindingFor(keys);
  if (!binding?.press || isKeptByControl(event.target, keys, binding)) return;
  // Behind a dialog too, or a browser would take Save, Open and Select All to mean its page.
  if (!dialog || binding.isGlobal || keys === 'CmdOrCtrl+A') event.preventDefault();
  if (dialog && !(dialog.kind === 'welcome' && binding.isGlobal)) return;
  if (event.repeat && mode === 'explore') return;
  commitTyping();
  binding.press(event);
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

/** Releasing Alt focuses the native menu bar unless that saw another key, and it never sees the keys handled here. */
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
  window.addEventListener('dblclick', releaseClickedButton);
}
