// Every key of the app, for the keyboard and the shortcut sheet alike.

import { type Binding, MODE_KEYS } from '../../features/editing/modeKeys';
import { type Command, runCommand } from '../../view/registry/command';
import { COMMAND_GROUPS } from '../../view/registry/commands';
import type { KeyMode } from '../../view/registry/keyModes';

function bindingsOf(command: Command): Binding[] {
  const { label, keys, modes, isGlobal } = command;
  return keys ? [{ label, keys, modes, isGlobal, press: () => runCommand(command) }] : [];
}

export const BINDING_GROUPS: [title: string, Binding[]][] = Object.entries(COMMAND_GROUPS).map(([title, commands]) => [
  title,
  [...Object.values(commands).flatMap(bindingsOf), ...(MODE_KEYS[title] ?? [])],
]);

export const BINDINGS = BINDING_GROUPS.flatMap(([, bindings]) => bindings);

/** In Explore, Shift is for running, and changes no plain key. */
export function bindingFor(pressed: string, mode: KeyMode): Binding | undefined {
  const find = (keys: string): Binding | undefined =>
    BINDINGS.find((binding) => binding.modes.includes(mode) && binding.keys.includes(keys));
  return find(pressed) ?? (mode === 'explore' ? find(pressed.replace(/^Shift\+(?!F\d)/, '')) : undefined);
}
