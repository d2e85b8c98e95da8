import type { LucideIcon } from 'lucide-react';
import type { StoreApi } from 'zustand';
import type { KeyModes } from './keyModes';

/** The first key is the one that is shown. No key is declared without the modes in which it acts. */
type Keyed = { keys: string[]; modes: KeyModes } | { keys?: undefined; modes?: undefined };

/** Declared once, for the menus, the command palette, buttons and keys. */
export type Command = Keyed & {
  label: string;
  /** Follows the label in a menu, as in "Undo Paste". */
  detail?(): string | undefined;
  /** What else the command palette finds it by. */
  otherWords?: string;
  icon?: LucideIcon;
  /** Its keys work while a field is being typed in. */
  isGlobal?: boolean;
  /** A double click on its icon runs it only once. */
  actsOnce?: boolean;
  isEnabled?(): boolean;
  isChecked?(): boolean;
  run(): unknown;
};

export const defineCommands = <Id extends string>(commands: Record<Id, Command>): Record<Id, Command> => commands;

/** The check mark and the effect of a command that flips one flag in a store. */
export function toggling<Flag extends string, State extends Record<Flag, boolean>>(
  store: StoreApi<State>,
  flag: Flag,
): Pick<Command, 'isChecked' | 'run'> {
  return {
    isChecked: () => store.getState()[flag],
    run: () => store.setState((state) => ({ ...state, [flag]: !state[flag] })),
  };
}

export const isEnabled = (command: Command): boolean => command.isEnabled?.() ?? true;

export function runCommand(command: Command): void {
  if (isEnabled(command)) command.run();
}

/** Keys and what they do. Those that are no command are in no menu, since they mean something only in their mode. */
export interface Binding {
  label: string;
  keys: string[];
  modes: KeyModes;
  /** How the shortcut sheet writes the keys, if not as the first of them. */
  shown?: string;
  /** It acts while a field is being typed in. */
  isGlobal?: boolean;
  /** Without it, a view handles the keys itself, and the binding only keeps others from taking them. */
  press?(event: KeyboardEvent): void;
}

export const UNDO_KEYS = ['CmdOrCtrl+Z'];
export const REDO_KEYS = ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'];
