import type { ReactNode } from 'react';
import type { Command } from '../registry/command';
import { CommandButton } from './CommandButton';

/** The title of a list, with the commands that act on it. */
export function ListHeader({ title, commands }: { title: string; commands: readonly Command[] }): ReactNode {
  return (
    <header className="pane-header">
      <h2 className="caption grow">{title}</h2>
      {commands.map((command) => (
        <CommandButton key={command.label} command={command} className="icon-button small" />
      ))}
    </header>
  );
}
