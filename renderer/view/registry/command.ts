import type { LucideIcon } from 'lucide-react';
import type { StoreApi } from 'zustand';
import type { KeyModes } from './keyModes';

/** The first key is the one that is shown. No key is declared without the modes in which it acts. */
type Keyed = { keys: string[]; modes: KeyModes } | { keys?: undefined; modes?: undefined };

/** Declared once, for the menus, the command palette, buttons and keys. */
export type Command = Keyed & {
  label: string;
  /** What else the command palette finds it by. */
  otherWords?: string;
  icon?: LucideIcon;
  /** Its keys work while a field is being typed in. */
  isGlobal?: boolean;
  /** A double click on its icon runs it once, since few would mean it twice. */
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
