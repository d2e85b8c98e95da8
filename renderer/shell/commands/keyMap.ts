// Every key of the app, for the keyboard and the shortcut sheet alike.

import { type Binding, type Command, runCommand } from '../../view/registry/command';
import { commandGroups, declared } from '../../view/registry/features';
import type { KeyMode } from '../../view/registry/keyModes';

function bindingsOf(command: Command): Binding[] {
  const { label, keys, modes, isGlobal } = command;
  return keys ? [{ label, keys, modes, isGlobal, press: () => runCommand(command) }] : [];
}

export function bindingGroups(): [title: string, Binding[]][] {
  return [...commandGroups()].map(([title, commands]) => [
    title,
    [...Object.values(commands).flatMap(bindingsOf), ...declared('keys').flatMap((keys) => keys[title] ?? [])],
  ]);
}

export const allBindings = (): Binding[] => bindingGroups().flatMap(([, bindings]) => bindings);

/** In Explore, Shift is for running, and changes no plain key. */
export function bindingFor(pressed: string, mode: KeyMode): Binding | undefined {
  const find = (keys: string): Binding | undefined =>
    allBindings().find((binding) => binding.modes.includes(mode) && binding.keys.includes(keys));
  return find(pressed) ?? (mode === 'explore' ? find(pressed.replace(/^Shift\+(?!F\d)/, '')) : undefined);
}
