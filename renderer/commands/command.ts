import type { LucideIcon } from 'lucide-react';

/** Declared once, for the menus, the command palette, buttons and keys. */
export interface Command {
  label: string;
  icon?: LucideIcon;
  /** The first is the one that is shown. */
  keys?: string[];
  /** Its keys work while a field is being typed in. */
  isGlobal?: boolean;
  isEnabled?(): boolean;
  isChecked?(): boolean;
  run(): unknown;
}

export const defineCommands = <Id extends string>(commands: Record<Id, Command>): Record<Id, Command> => commands;

export const isEnabled = (command: Command): boolean => command.isEnabled?.() ?? true;

export function runCommand(command: Command): void {
  if (isEnabled(command)) command.run();
}
