// The features that the shell has installed, and the look-up of what they declare.

import type { ComponentType } from 'react';
import type { OpenDialog } from '../../kit/dialogs';
import { fileOpeners } from '../../state/files/fileOpeners';
import { usePlayback } from '../../state/playback/playback';
import { type Command, isEnabled } from './command';
import type { Components, Feature, PanelProps, PointerTool } from './feature';

let installed: readonly Feature[] = [];
let commands = new Map<string, Command>();

/** What each feature has under a key, for those that have it. */
export function declared<Key extends keyof Feature>(key: Key): NonNullable<Feature[Key]>[] {
  return installed.map((feature) => feature[key]).filter((part) => part != null);
}

/** The commands of these groups act on the design or the selection, and Ride and Explore show neither change. */
const EDITING_GROUPS = ['Edit', 'Track', 'Add', 'Supports'];

const isEditing = (): boolean => !['ride', 'explore'].includes(usePlayback.getState().mode);

function inEditorOnly(members: Record<string, Command>): Record<string, Command> {
  const limited = (command: Command): Command => ({ ...command, isEnabled: () => isEditing() && isEnabled(command) });
  return Object.fromEntries(Object.entries(members).map(([id, command]) => [id, limited(command)]));
}

/** A group stands where the first feature to name it does. */
export function commandGroups(): Map<string, Record<string, Command>> {
  const groups = new Map<string, Record<string, Command>>();
  for (const [title, members] of declared('commands').flatMap(Object.entries<Record<string, Command>>))
    groups.set(title, { ...groups.get(title), ...(EDITING_GROUPS.includes(title) ? inEditorOnly(members) : members) });
  return groups;
}

export function installFeatures(features: readonly Feature[]): void {
  installed = features;
  commands = new Map([...commandGroups().values()].flatMap(Object.entries<Command>));
  Object.assign(fileOpeners, ...declared('fileOpeners'));
}

function required<Part>(part: Part | undefined, what: string): Part {
  if (part === undefined) throw new Error(`No feature declares ${what}`);
  return part;
}

export const findCommand = (id: string): Command | undefined => commands.get(id);

/** The way to a command of another feature. Call it when the command is needed, not while a module loads. */
export const commandOf = (id: string): Command => required(findCommand(id), `the command ${id}`);

export function panelOf<Name extends keyof PanelProps>(name: Name): ComponentType<PanelProps[Name]> {
  const panels: Components<PanelProps> = Object.assign({}, ...declared('panels'));
  return required<ComponentType<PanelProps[Name]>>(panels[name], `the panel ${name}`);
}

export function dialogOf(kind: string): ComponentType<OpenDialog> {
  const dialogs: Feature['dialogs'] = Object.assign({}, ...declared('dialogs'));
  return required(dialogs?.[kind], `the dialog ${kind}`);
}

export const heldTool = (): PointerTool | undefined =>
  installed.find(({ pointerTool }) => pointerTool?.keyMode())?.pointerTool;
