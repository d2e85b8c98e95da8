// The menus, for the desktop's native ones and the browser edition's menu bar alike.

import type { Menu, MenuItem } from '../../../shared/host';
import { useDialog } from '../../kit/dialogs';
import { commitTyping } from '../../kit/input/typing';
import { type Command, isEnabled, runCommand } from '../../view/registry/command';
import { currentKeyOf } from '../../view/registry/currentKeyMode';
import { commandOf, declared, findCommand } from '../../view/registry/features';
import {
  MENU_BAR,
  type MenuEntry,
  type MenuPlace,
  SEPARATOR,
  type Submenu,
  separated,
} from '../../view/registry/menuPlaces';

function itemOf(commandId: string, command = commandOf(commandId)): MenuItem {
  const detail = command.detail?.();
  return {
    commandId,
    label: detail ? `${command.label} ${detail}` : command.label,
    accelerator: currentKeyOf(command),
    isEnabled: isEnabled(command),
    isChecked: command.isChecked?.(),
  };
}

function commandsIn({ items }: Submenu): [id: string, Command][] {
  return Array.isArray(items) ? items.map((id) => [id, commandOf(id)]) : Object.entries(items());
}

function shownEntryOf(entry: MenuEntry): Menu['entries'][number] {
  if (typeof entry === 'string') return entry === SEPARATOR ? entry : itemOf(entry);
  return { label: entry.label, items: commandsIn(entry).map(([id, command]) => itemOf(id, command)) };
}

const entriesAt = (place: MenuPlace): MenuEntry[] => declared('menus').flatMap((places) => places[place] ?? []);

/** As they are now. */
export function menus(): Menu[] {
  return Object.entries(MENU_BAR).map(([label, places]) => ({
    label,
    entries: separated(...places.map(entriesAt)).map(shownEntryOf),
  }));
}

/** A submenu may make commands of its own, such as one for each recent file. */
function findInSubmenus(commandId: string): Command | undefined {
  const entries = Object.values(MENU_BAR).flat().flatMap(entriesAt);
  return new Map(entries.flatMap((entry) => (typeof entry === 'string' ? [] : commandsIn(entry)))).get(commandId);
}

export function chooseFromMenu(commandId: string): void {
  commitTyping();
  const command = findCommand(commandId) ?? findInSubmenus(commandId);
  // An export has the view and the playhead to itself.
  const isAllowed = useDialog.getState().dialog?.kind !== 'exporting' || commandId === 'quit';
  if (isAllowed && command) runCommand(command);
}
